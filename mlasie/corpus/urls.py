"""Files and folders in other storage, such as s3://bucket/news, through fsspec and with the methods of a Path."""

import contextlib
import errno
import hashlib
import io
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePosixPath
from typing import IO, Any, NamedTuple

BLOCK = 1 << 22  # bytes a request. S3's usual 50 MB would be fetched anew at each step between Parquet's columns.
PASSWORD = re.compile(r"(?<=://)([^/:]*):[^/]*@")
QUERY = re.compile(r"(https?://[^?]*)\?(.*)")  # which may hold a signature
# Each kind of storage has its own word for what changes when a file does. The first that it gives is taken.
STAMPS = ("ETag", "etag", "md5Hash", "generation", "mtime", "LastModified", "last_modified", "modify", "created")


class Status(NamedTuple):
    st_size: int
    st_mtime: str  # not always a time


@contextlib.contextmanager
def as_os_error() -> Iterator[None]:
    """Each kind of storage also has its own errors."""
    try:
        yield
    except Exception as error:
        # To fsspec a file on a web server is absent whatever went wrong, and an error's text has the whole URL.
        cause = error.__cause__ or error
        if (status := getattr(cause, "status", 404)) != 404:
            raise OSError(errno.EIO, f"the server answered with status {status}") from error
        if isinstance(error, FileNotFoundError) and getattr(cause, "errno", None) in (None, errno.ENOENT):
            raise OSError(errno.ENOENT, os.strerror(errno.ENOENT)) from error
        said = getattr(cause, "strerror", None) or str(error) or type(error).__name__
        raise OSError(errno.EIO, QUERY.sub(r"\1", said)) from error


class Download(io.RawIOBase):
    def __init__(self, file: IO[bytes]) -> None:
        self.file = file

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return self.file.seekable()

    @as_os_error()
    def seek(self, offset: int, whence: int = 0) -> int:
        self.file.seek(offset, whence)
        return self.file.tell()

    @as_os_error()
    def readinto(self, buffer: Any) -> int:
        data = self.file.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def close(self) -> None:
        self.file.close()
        super().close()


@dataclass(frozen=True, eq=False, repr=False)
class Url:
    """It keeps what a listing said of it: asking again would take a request a file."""

    base: str  # as the user gave it
    below: tuple[str, ...] = ()
    listed: dict[str, Any] | None = None

    @cached_property
    def storage(self) -> tuple[Any, str]:
        import fsspec

        if "::" in self.base:
            raise ValueError("chained URLs are not opened; name the file itself, since archives are read anyway")
        system, path = fsspec.url_to_fs(self.base)
        return system, "/".join((path.rstrip("/"), *self.below)) if self.below else path

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker opens the storage itself, with its own credentials."""
        return Url, (self.base, self.below, self.listed)

    def __str__(self) -> str:
        """Without secrets, since it goes into messages and results."""
        base = QUERY.sub(r"\1", PASSWORD.sub(r"\1@", self.base))
        return base.removesuffix("/") + "/" + "/".join(self.below) if self.below else base

    @property
    def address(self) -> str:
        """Without secrets too, but two files that only their queries tell apart have two."""
        query = QUERY.match(self.base)
        return f"{self}?{hashlib.sha256(query[2].encode()).hexdigest()[:16]}" if query else str(self)

    def __truediv__(self, name: str) -> "Url":
        return Url(self.base, (*self.below, *name.split("/")))

    @property
    def name(self) -> str:
        return PurePosixPath(str(self)).name

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix

    def with_name(self, name: str) -> "Url":
        return (Url(self.base, self.below[:-1]) if self.below else Url(self.base.rpartition("/")[0] + "/")) / name

    @as_os_error()
    def info(self) -> dict[str, Any]:
        system, path = self.storage
        return self.listed or system.info(path)

    def kind(self) -> str | None:
        with contextlib.suppress(FileNotFoundError):
            return self.info()["type"]
        return None

    def exists(self) -> bool:
        return self.kind() is not None

    def is_file(self) -> bool:
        return self.kind() == "file"

    def stat(self) -> Status:
        info = self.info()
        return Status(info.get("size") or 0, next((str(info[name]) for name in STAMPS if info.get(name)), ""))

    @as_os_error()
    def iterdir(self) -> Iterator["Url"]:
        system, path = self.storage
        found = system.ls(path, detail=True)
        system.invalidate_cache()  # which would grow with the archive, and hide what other processes write
        # A console that "makes a folder" in a bucket leaves an empty file of the folder's name.
        named = {name: info for info in found if (name := info["name"].rstrip("/")) != path.rstrip("/")}
        return (replace(self / name.rpartition("/")[2], listed=info) for name, info in named.items())

    @as_os_error()
    def glob(self, pattern: str) -> Iterator["Url"]:
        system, path = self.storage
        folder = path.rstrip("/") + "/"
        found = system.glob(folder + pattern, detail=True)
        system.invalidate_cache()
        named = {name.removeprefix(folder).rstrip("/"): info for name, info in found.items() if name.startswith(folder)}
        return (replace(self / name, listed=info) for name, info in named.items() if name)

    @as_os_error()
    def open(self, mode: str = "rb") -> IO[bytes]:
        system, path = self.storage
        return io.BufferedReader(Download(system.open(path, mode, block_size=BLOCK)), 1 << 16)

    def read_bytes(self) -> bytes:
        with self.open() as file:
            return file.read()

    @as_os_error()
    def mkdir(self, parents: bool, exist_ok: bool) -> None:
        system, path = self.storage
        if not system.async_impl:  # object stores have no folders, and would make a bucket of a mistyped name
            system.makedirs(path, exist_ok=exist_ok)

    @as_os_error()
    def unlink(self) -> None:
        system, path = self.storage
        system.rm_file(path)
