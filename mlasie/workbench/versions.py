"""Following a store while `mlasie index` writes to it."""

import contextlib
from pathlib import Path

from mlasie.errors import UsageError
from mlasie.store import Store
from mlasie.store.folder import Folder
from mlasie.workbench.refusal import Refusal


def revision_of(path: Path) -> str:
    """Changes when a writer commits. A store that is deleted and made anew has the same names, so the time counts."""
    with contextlib.suppress(OSError):  # it is gone, which whoever reads it is told
        if version := Folder(path).latest():
            return f"{version.stem}-{version.stat().st_mtime_ns:x}"
        return "empty"
    return "none"


class Latest:
    def __init__(self, path: Path) -> None:
        self.path, self.revision = path, ""
        self.store: Store | None = None

    def __call__(self) -> Store:
        if (revision := revision_of(self.path)) != self.revision or self.store is None:
            if self.store:
                self.store.close()
            try:
                self.store = None
                self.store, self.revision = Store(self.path), revision
            except UsageError as error:
                raise Refusal(503, str(error)) from None
        return self.store
