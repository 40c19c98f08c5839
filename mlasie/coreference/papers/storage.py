"""The files of the learned resolvers: JSON, or arrays with JSON settings. Loading one runs no code from it."""

import json
import zipfile
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from mlasie.errors import KnowledgeError, UsageError
from mlasie.knowledge.folders import Folders
from mlasie.knowledge.models import check_format

FORMAT = 1
FILES = {"memory": "memory.npz", "ripper": "ripper.json", "salience": "salience.json", "forest": "forest.npz"}
Stored = dict[str, Any]  # its values are arrays, or what JSON can hold
Model = TypeVar("Model")
DAMAGE = (OSError, EOFError, ValueError, LookupError, TypeError, AttributeError, zipfile.BadZipFile, zlib.error)


def find_model(name: str, lang: str, folders: Folders) -> Path | None:
    return next(reversed(folders.files("lexicons", f"{lang}/model/{FILES[name]}")), None)


def how_to_train(name: str, lang: str) -> str:
    return f"run `mlasie train CORPUS --resolver {name} --lang {lang} -o PACK`, then give --pack PACK"


def load_model(name: str, lang: str, folders: Folders, build: Callable[[Stored], Model]) -> Model:
    """`build` checks what it is given, so that a damaged file fails here and not in the middle of a text."""
    if (path := find_model(name, lang, folders)) is None:
        raise UsageError(f"the resolver '{name}' needs training for '{lang}': {how_to_train(name, lang)}")
    try:
        if path.suffix == ".json":
            stored = json.loads(path.read_bytes())
        else:
            with np.load(path, allow_pickle=False) as file:
                stored = {key: file[key] for key in file.files} | json.loads(file["settings"].tobytes())
        check_format(path, stored, FORMAT)
        return build(stored)
    except DAMAGE as error:
        raise KnowledgeError(f"{path}: this is not a model that `mlasie train` wrote ({error})") from None


def save_model(name: str, lang: str, pack: Path, stored: Mapping[str, Any]) -> Path:
    path = pack / "lexicons" / lang / "model" / FILES[name]
    arrays: Stored = {key: value for key, value in stored.items() if isinstance(value, np.ndarray)}
    settings = {"format": FORMAT} | {key: value for key, value in stored.items() if key not in arrays}
    new = path.with_stem(f"{name}.new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix == ".json":
            new.write_text(json.dumps(settings, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
        else:
            np.savez_compressed(new, settings=np.frombuffer(json.dumps(settings).encode(), np.uint8), **arrays)
        return new.replace(path)
    except OSError as error:
        raise UsageError(f"{path} cannot be written: {error.strerror}") from None
