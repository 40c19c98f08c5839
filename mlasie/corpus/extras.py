"""The libraries that a plain install leaves out."""

from importlib import import_module
from typing import Any

from mlasie.errors import InputError, MlasieError

EXTRAS = {"docx": "documents", "pypdf": "documents", "pyarrow": "parquet", "distributed": "cluster"}


def library(module: str, purpose: str, error: type[MlasieError] = InputError) -> Any:
    try:
        return import_module(module)
    except ImportError:
        extra = EXTRAS[module.partition(".")[0]]
        raise error(f"{purpose} needs the extra '{extra}': in mlasie's folder, run pip install '.[{extra}]'") from None
