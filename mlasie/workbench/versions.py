"""Following a store while `mlasie index` writes to it."""

import contextlib
from pathlib import Path

from mlasie.errors import UsageError
from mlasie.store import Store
from mlasie.store.folder import Folder, stamp
from mlasie.workbench.refusal import Refusal


def revision_of(path: Path) -> str:
    """Changes when a writer commits."""
    with contextlib.suppress(OSError):  # it is gone, which whoever reads it is told
        return "-".join(map(str, stamp(Folder(path).latest()) or ["empty"]))
    return "none"


class Latest:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.store: Store | None = None

    def __call__(self) -> Store:
        old, self.store = self.store, None
        try:
            self.store = old.refreshed() if old else Store(self.path)
        except UsageError as error:
            raise Refusal(503, str(error)) from None
        finally:
            if old and old is not self.store:
                old.close()
        return self.store
