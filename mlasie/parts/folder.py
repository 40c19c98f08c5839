"""A folder of parts. Each part has a receipt, written after it, and counts as done only with one."""

import contextlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING, NamedTuple

from mlasie.corpus.files import is_litter
from mlasie.corpus.job import Result
from mlasie.corpus.locations import Location
from mlasie.corpus.saving import UNFINISHED, saved, writing
from mlasie.corpus.story import Failure
from mlasie.errors import UsageError
from mlasie.parts.manifest import difference

if TYPE_CHECKING:
    from mlasie.formats.writer import Writer

RECORDS = "_mlasie"  # Arrow, Spark and pandas pass over a name that starts so
SUCCESS = "_SUCCESS"


class Receipt(NamedTuple):
    digest: str  # of its stories as they were read
    stories: int
    read: int  # bytes of input
    is_last: bool  # of its shard
    has_gap: bool  # a file of its shard, up to here, could not be fetched, so a rerun reads the shard again
    size: int = 0
    failures: tuple[str, ...] = ()


def name_of(shard: int, number: int) -> str:
    return f"part-{shard:06}-{number:06}"


@dataclass(frozen=True)
class Folder:
    location: Location
    suffix: str
    manifest: bytes

    def part(self, name: str) -> Location:
        return self.location / f"{name}.{self.suffix}"

    def record(self, name: str) -> Location:
        return self.location / RECORDS / f"{name}.json"

    def stored(self, name: str) -> bytes | None:
        with writing(f"in {self.location}"), contextlib.suppress(FileNotFoundError):
            return self.record(name).read_bytes()
        return None

    def contents(self, location: Location) -> list[Location]:
        with writing(f"in {self.location}"), contextlib.suppress(FileNotFoundError):
            return list(location.iterdir())
        return []

    def claim(self) -> None:
        stored = self.stored("manifest")
        if any(not is_litter(path.name) for path in self.contents(self.location)):
            if stored is None:
                raise UsageError(f"-o {self.location} holds other files; choose a new or empty folder")
            if cause := difference(stored, self.manifest):
                raise UsageError(
                    f"{self.location} holds the parts of another job: {cause}; choose a new folder, or remove this one"
                )
        if stored != self.manifest:
            with writing(f"in {self.location}"):
                (self.location / RECORDS).mkdir(parents=True, exist_ok=True)
            with saved(self.record("manifest")) as file:
                file.write(self.manifest.decode())

    def receipt(self, name: str) -> Receipt | None:
        """None if the part is to be done, for whatever reason."""
        with writing(f"in {self.location}"), contextlib.suppress(FileNotFoundError, ValueError, TypeError):
            receipt = Receipt(**json.loads(self.stored(name) or b""))
            return receipt if self.part(name).stat().st_size == receipt.size else None
        return None

    def write(self, name: str, receipt: Receipt, results: Iterable[Result], writer: "Writer") -> Receipt:
        failures = []

        def noted() -> Iterator[Result]:
            for result in results:
                if isinstance(result, Failure):
                    failures.append(str(result))
                yield result

        with saved(self.part(name), writer.encoding) as file:
            writer.save(noted(), file)
            if self.stored("manifest") != self.manifest:
                raise UsageError(f"{self.location} was removed or taken by another job while this one ran")
            self.remove(self.location / SUCCESS)
            self.remove(self.record(name))
        with saved(self.record(name)) as file:
            receipt = receipt._replace(size=self.part(name).stat().st_size, failures=tuple(failures))
            json.dump(receipt._asdict(), file, indent=1)
        return receipt

    def remove(self, location: Location) -> bool:
        with writing(f"in {self.location}"), contextlib.suppress(FileNotFoundError):
            if location.exists():
                location.unlink()
                return True
        return False

    def finish(self, is_whole: bool) -> None:
        for path in (*self.contents(self.location), *self.contents(self.location / RECORDS)):
            if fnmatchcase(path.name, UNFINISHED):  # a killed process's
                self.remove(path)
        if is_whole:
            with saved(self.location / SUCCESS):
                pass
        else:
            self.remove(self.location / SUCCESS)
