"""mlasie extract --parts."""

import sys
from collections import Counter

from mlasie.cli.output import is_standard
from mlasie.cli.progress import progress
from mlasie.cli.running import Run
from mlasie.cluster.sharing import share_out
from mlasie.corpus.batch import Local
from mlasie.corpus.locations import Location
from mlasie.corpus.saving import make_folder
from mlasie.errors import UsageError
from mlasie.parts.folder import Folder, Receipt
from mlasie.parts.manifest import manifest_of
from mlasie.parts.plan import planned
from mlasie.parts.writing import Parts

SUFFIXES = {"turtle": "ttl", "conll2012": "conll"} | dict.fromkeys(("table", "muc", "summary", "resolved"), "txt")


def write_parts(batch: Run, output: Location | None, size: int, is_shared: bool) -> None:
    job = batch.job
    if output is None or is_standard(output):
        raise UsageError("--parts needs -o FOLDER")
    if batch.writer.has_files:
        raise UsageError(f"--format {job.format} writes files for each story, and so has no --parts")
    counts: Counter[str] = Counter()
    with planned(batch.paths, size) as plan, batch.workers() as workers:
        make_folder(output, batch.paths, "--parts writes several files")
        folder = Folder(output, SUFFIXES.get(job.format, job.format), manifest_of(job, batch.reading, plan, size))
        folder.claim()
        parts = Parts(folder, batch.reading, size)
        with progress(lambda: plan.size) as advance:

            def report(receipt: Receipt, is_new: bool) -> None:
                for failure in receipt.failures:
                    batch.fail(failure)
                batch.done += receipt.stories - len(receipt.failures)
                counts.update(new=is_new, old=not is_new and receipt.size > 0, gaps=receipt.has_gap, read=receipt.read)
                advance(counts["read"], batch.done + batch.failed)

            shards = (
                plan if isinstance(workers, Local) or not is_shared else share_out(plan, parts, job, workers, report)
            )
            parts.write(shards, workers, batch.writer, report)
        folder.finish(is_whole=not counts["gaps"])
    if counts["old"]:
        print(f"mlasie: parts written: {counts['new']:,}; kept from before: {counts['old']:,}", file=sys.stderr)
    if counts["gaps"]:
        print("mlasie: some input could not be fetched; the same command tries it again", file=sys.stderr)
