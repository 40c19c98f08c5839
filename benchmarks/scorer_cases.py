"""Check the metrics against the test cases of the CoNLL reference scorer.

    python benchmarks/scorer_cases.py FOLDER

FOLDER holds the cases' keys and responses, and expected.tsv with the columns case, key, response, metric, recall,
precision and f1. Any of them may be gzipped.
"""

import argparse
import csv
import sys
from collections import Counter
from pathlib import Path

from mlasie.corpus.annotated.annotations import text_of
from mlasie.scoring.coreference import CoreferenceScorer
from mlasie.scoring.keys import read_keys
from mlasie.scoring.pairing import rebased

METRICS = {"muc": "muc", "bcub": "b_cubed", "ceafm": "ceaf_m", "ceafe": "ceaf_e", "blanc": "blanc"}
TOLERANCE = 1e-4  # the expected values have five decimals


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder

    def find(name: str) -> Path:
        return folder / name if (folder / name).exists() else folder / f"{name}.gz"

    checked, agreed = Counter(), Counter()
    for row in csv.DictReader(text_of(find("expected.tsv")).splitlines(), delimiter="\t"):
        [key], [response] = (read_keys([find(row[side])]) for side in ("key", "response"))
        scorer = CoreferenceScorer(singletons=True)
        scorer.add(key.key["chains"], rebased(response, key)["chains"])
        found = scorer.scores("exact")[METRICS[row["metric"]]]
        agrees = all(abs(value - float(row[name])) < TOLERANCE for name, value in found._asdict().items())
        checked[row["metric"]] += 1
        agreed[row["metric"]] += agrees
        if not agrees:
            print(
                f"{row['case']} {row['metric']}: expected {row['recall']} {row['precision']} {row['f1']}, got {found}"
            )
    for metric, count in checked.items():
        print(f"{metric:6} {agreed[metric]} of {count} agree")
    return int(agreed.total() != checked.total())


if __name__ == "__main__":
    sys.exit(main())
