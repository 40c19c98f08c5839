"""One input as a reader sees it: its opening, then its lines, its text or its bytes."""

import codecs
import io
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import PurePath
from typing import IO, Any

from mlasie import limits
from mlasie.corpus.locations import Location
from mlasie.corpus.settings import Settings
from mlasie.corpus.story import Failure
from mlasie.errors import InputError

HEAD = 1 << 18  # bytes from which the format is told, and a streamed file's encoding
ENCODINGS = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "cp1252",
    "cp1251",
    "iso8859-15",
    "koi8-r",
)
UNDECODED = re.compile("[\udc80-\udcff]")  # what the error handler `surrogateescape` leaves of a wrong byte
JSON_LINE = re.compile(rb"\s*\{[^\n]*\}[ \t\r]*\n")


def encoding_of(data: bytes) -> str:
    """Not charset-normalizer, which takes some valid UTF-8 for Windows-1251 and cannot judge a cut-off sample."""
    import chardet

    found = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) + 1, no_match_encoding=None)
    return "utf-8" if found["encoding"] in (None, "ascii") else codecs.lookup(str(found["encoding"])).name


class Counted(io.RawIOBase):
    """A stream that tells `count` how much it reads, and that gives its opening twice."""

    def __init__(self, stream: IO[bytes], count: Callable[[int], None]) -> None:
        self.take: Callable[[int], bytes] = getattr(stream, "read1", stream.read)  # does not wait on a pipe
        self.count = count
        self.again = io.BytesIO()
        self.error: Exception | None = None

    def readable(self) -> bool:
        return True

    def fetch(self, size: int) -> bytes:
        if self.error:
            raise self.error
        data = self.take(size)
        self.count(len(data))
        return data

    def readinto(self, buffer: Any) -> int:
        data = self.again.read(len(buffer)) or self.fetch(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def opening(self) -> bytes:
        """One line of JSON is enough: the program that wrote it may be waiting for its answer."""
        head = b""
        try:
            while len(head) < HEAD and not JSON_LINE.match(head) and (more := self.fetch(HEAD - len(head))):
                head += more
        except Exception as error:
            if not head:
                raise
            self.error = error  # the stories before the damage are read first
        self.again = io.BytesIO(head)
        return head


class Source:
    """Its content can be asked for once, in one of the four ways."""

    def __init__(
        self, stream: Counted, name: str, id: str, origin: str, settings: Settings, path: Location | None = None
    ) -> None:
        self.name, self.id, self.origin, self.settings, self.path = name, id, origin, settings, path
        self.suffix = PurePath(name).suffix.lower()
        self.head = stream.opening()
        self.stream = io.BufferedReader(stream, 1 << 16)

    def at(self, line: int | None) -> str:
        return f"{self.origin}, line {line}" if line else self.origin

    def failure(self, error: str, line: int | None = None) -> Failure:
        return Failure(f"{self.id}:{line}" if line else self.id, self.at(line), error)

    @cached_property
    def encoding(self) -> str:
        return self.settings.encoding or encoding_of(self.head)

    @cached_property
    def opening(self) -> str:
        return self.head.decode(self.encoding, "replace").removeprefix("\ufeff")

    def data(self, limit: int = limits.WHOLE_FILE, refusal: str = limits.LARGE_FILE) -> bytes:
        data = io.BytesIO()
        while block := self.stream.read(1 << 20):
            if data.write(block) and data.tell() > limit:
                raise InputError(refusal)
        return data.getvalue()

    def text(self, limit: int = limits.WHOLE_FILE, refusal: str = limits.LARGE_FILE) -> str:
        """Line ends stay as they are, since offsets count them."""
        return self.decoded(self.data(limit, refusal))

    def decoded(self, data: bytes) -> str:
        encoding = self.settings.encoding or encoding_of(data)
        try:
            return data.decode(encoding).removeprefix("\ufeff")
        except UnicodeDecodeError as error:
            raise InputError(f"{not_valid(encoding)} (byte {error.start + 1:,})") from None

    def characters(self, encoding: str | None = None) -> io.TextIOWrapper:
        """A byte that cannot be decoded is kept, so that it fails one record and not the file: see `check`."""
        return io.TextIOWrapper(self.stream, encoding or self.encoding, "surrogateescape", newline="")

    def lines(self, encoding: str | None = None) -> Iterator[str]:
        """A line past the limit comes cut, but still too long: see `check`."""
        characters = self.characters(encoding)
        while line := characters.readline(limits.RECORD + 1):
            rest = line
            while len(line) > limits.RECORD and rest and not rest.endswith(("\n", "\r")):
                rest = characters.readline(1 << 20)
            yield line

    def check(self, record: str) -> None:
        if len(record) > limits.RECORD:
            raise InputError(limits.LONG_RECORD)
        if UNDECODED.search(record):
            raise InputError(not_valid(self.encoding))


def not_valid(encoding: str) -> str:
    return f"the text is not valid {encoding}; name its encoding with --encoding"
