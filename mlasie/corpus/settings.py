"""What a user may have to say about their files."""

import codecs
import datetime
from dataclasses import dataclass

from mlasie.errors import UsageError

DATE_ORDERS = ("dmy", "mdy")


@dataclass(frozen=True)
class Settings:
    text_field: str | None = None  # the column or key that holds the text
    date_field: str | None = None
    date_order: str | None = None  # what 01/02/2024 means
    date: datetime.date | None = None  # for stories that state none
    encoding: str | None = None
    given_parse: bool = False  # whether a CoNLL-U file's own tags and heads replace the model's

    def __post_init__(self) -> None:
        if self.date_order not in (None, *DATE_ORDERS):
            raise UsageError(f"there is no date order '{self.date_order}'; choose from {', '.join(DATE_ORDERS)}")
        try:
            codecs.getincrementaldecoder(self.encoding or "utf-8")
            "".encode(self.encoding or "utf-8")  # refuses "zip" and the other codecs that are not for text
        except LookupError:
            raise UsageError(f"there is no encoding '{self.encoding}'; try utf-8, cp1252 or cp1251") from None
