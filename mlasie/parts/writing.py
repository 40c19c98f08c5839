"""Finding a shard's missing parts, and making them.

Where a shard is cut depends only on its stories, so a job may start on one machine and end on a cluster.
"""

import hashlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import chain, count, islice
from typing import TYPE_CHECKING, NamedTuple

from mlasie.corpus.batch import Workers, chunks
from mlasie.corpus.meter import Meter
from mlasie.corpus.reading import read_file
from mlasie.corpus.settings import Settings
from mlasie.corpus.story import Failure, Story
from mlasie.corpus.worker import Chunk
from mlasie.errors import UsageError
from mlasie.parts.folder import Folder, Receipt, name_of
from mlasie.parts.plan import Shard, stamp

if TYPE_CHECKING:
    from mlasie.formats.writer import Writer

Report = Callable[[Receipt, bool], None]  # hears of every part, and whether it was written in this run


class Part(NamedTuple):
    name: str
    receipt: Receipt
    stories: Chunk


@dataclass(frozen=True)
class Parts:
    folder: Folder
    reading: Settings
    size: int  # characters in a part

    def write(self, shards: Iterable[Shard], workers: Workers, writer: "Writer", report: Report) -> None:
        """The stories of all parts are one stream, so that the workers are not idle between two parts."""
        begun: deque[tuple[str, Receipt]] = deque()

        def stories() -> Iterator[Story | Failure]:
            for part in (part for shard in shards for part in self.missing(shard, report)):
                begun.append((part.name, part.receipt))
                yield from part.stories

        with closing(workers.run(stories())) as results:
            for first in results:
                name, receipt = begun.popleft()
                own = chain([first], islice(results, receipt.stories - 1))
                report(self.folder.write(name, receipt, own, writer), True)

    def missing(self, shard: Shard, report: Report) -> Iterator[Part]:
        if receipts := self.finished(shard):
            for receipt in receipts:
                report(receipt, False)
            return
        number = 0
        for number, part in enumerate(self.cut(shard), 1):  # noqa: B007
            done = self.folder.receipt(part.name)
            if done and part.receipt.has_gap and not done.has_gap:  # good parts are not given up for a bad moment
                lost = (str(story) for story in part.stories if isinstance(story, Failure) and story.may_pass)
                failures = tuple(lost)
                report(part.receipt._replace(stories=len(failures), failures=failures), False)
                return
            if done and done.digest == part.receipt.digest:
                report(done, False)
            else:
                yield part
        # An earlier run that read the shard otherwise may have cut it into more.
        for name in (name_of(shard.number, later) for later in count(number)):
            if not self.folder.remove(self.folder.part(name)) | self.folder.remove(self.folder.record(name)):
                break

    def finished(self, shard: Shard) -> list[Receipt]:
        """All of a shard's receipts, if it need not be read again."""
        receipts: list[Receipt] = []
        while (receipt := self.folder.receipt(name_of(shard.number, len(receipts)))) and not receipt.has_gap:
            receipts.append(receipt)
            if receipt.is_last:
                return receipts
        return []

    def cut(self, shard: Shard) -> Iterator[Part]:
        meter = Meter(())
        rest = self.read(shard, meter)
        following, has_gap, before = next(rest, None), False, 0
        for number in count():
            if following is None:
                return
            stories = next(chunks(chain([following], rest), self.size))
            position, following = meter.positions[-1], next(rest, None)
            has_gap = has_gap or any(isinstance(story, Failure) and story.may_pass for story in stories)
            digest = hashlib.sha256(bytes([has_gap, not following]))
            for story in stories:
                digest.update(essence(story).encode(errors="surrogatepass"))
            receipt = Receipt(digest.hexdigest()[:24], len(stories), position - before, not following, has_gap)
            yield Part(name_of(shard.number, number), receipt, stories)
            before = position

    def read(self, shard: Shard, meter: Meter) -> Iterator[Story | Failure]:
        for file in shard.files:
            if (now := stamp(file.location)) != file.stamp and now[1] is not None:
                raise UsageError(f"{file.location} is not the file that was there when the job started")
            yield from read_file(file.location, file.id, self.reading, meter)


def essence(story: Story | Failure) -> str:
    return f"{story.id}\0{story.text if isinstance(story, Story) else story.error}\0"
