"""The libraries that a plain install leaves out."""

from importlib import import_module
from typing import Any

from mlasie.errors import InputError


def library(module: str, format: str) -> Any:
    try:
        return import_module(module)
    except ImportError:
        raise InputError(
            f"reading {format} needs the extra 'documents': in mlasie's folder, run pip install '.[documents]'"
        ) from None
