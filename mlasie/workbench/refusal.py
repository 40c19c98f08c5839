"""The one shape of every error that the API answers."""

import json
from typing import Any


class Refusal(Exception):
    def __init__(self, status: int, cause: str, id: Any = None) -> None:
        super().__init__(status, cause, id)  # so that it crosses from a worker whole
        self.status, self.cause, self.id = status, cause, id

    def body(self) -> bytes:
        """With an id, it is the record that `--format jsonl` writes for a failed story."""
        return json.dumps(({} if self.id is None else {"id": self.id}) | {"error": self.cause}).encode()
