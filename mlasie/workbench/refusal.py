"""The one shape of every error that the API answers."""

import json
import logging
from collections.abc import Callable
from typing import Any

from mlasie.errors import KnowledgeError, MlasieError

log = logging.getLogger("mlasie")


class Refusal(Exception):
    def __init__(self, status: int, cause: str, id: Any = None) -> None:
        super().__init__(status, cause, id)  # so that it crosses from a worker whole
        self.status, self.cause, self.id = status, cause, id

    def body(self) -> bytes:
        """With an id, it is the record that `--format jsonl` writes for a failed story."""
        return json.dumps(({} if self.id is None else {"id": self.id}) | {"error": self.cause}).encode()


class Overdue(Refusal):
    """The work was ended at its time limit."""


def attempt(work: Callable[[], Any]) -> Any:
    """What the work gives, or else a Refusal. No error ends a worker."""
    try:
        return work()
    except Refusal as refusal:
        return refusal
    except KnowledgeError as error:
        return Refusal(409, str(error))
    except MlasieError as error:
        return Refusal(422, str(error))
    except Exception as error:
        log.exception("a fault in mlasie stopped a request")
        return Refusal(500, f"a fault in mlasie stopped this request ({type(error).__name__}: {error})")
