"""The typed values of workbooks and Parquet."""

import datetime
import decimal
import math
from typing import Any


def plain(value: Any) -> Any:
    """A value as JSON can hold it. Bytes that are no text, such as a picture's, are left out."""
    if isinstance(value, dict):
        return {str(key): plain(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [*map(plain, value)]
    if isinstance(value, bytes):
        text = value.decode(errors="replace")
        return None if "\ufffd" in text else text
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat().removesuffix("T00:00:00")
    if isinstance(value, decimal.Decimal):
        return int(value) if value == int(value) else float(value)
    if isinstance(value, float):
        return (int(value) if value.is_integer() else value) if math.isfinite(value) else None
    return value if value is None or isinstance(value, int | str) else str(value)
