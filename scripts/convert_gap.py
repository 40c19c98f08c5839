"""Write GAP's table as JSON Lines with chains, for `mlasie train --partial`.

python scripts/convert_gap.py en-gap.train.tsv.gz > gap.jsonl
"""

import csv
import gzip
import json
import sys


def mention(row: dict[str, str], column: str) -> dict[str, object]:
    start = int(row[f"{column}-offset"])
    end = start + len(row[column])
    return {"start": start, "end": end, "head": [start, end]}


def main() -> None:
    with gzip.open(sys.argv[1], "rt", encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            right = [mention(row, name) for name in "AB" if row[f"{name}-coref"] == "TRUE"]
            if right:  # else the pronoun's antecedent is not labelled
                chains = [[*right, mention(row, "Pronoun")]]
                print(json.dumps({"id": row["ID"], "lang": "en", "text": row["Text"], "chains": chains}))


if __name__ == "__main__":
    main()
