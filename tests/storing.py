"""Stores for tests."""

import datetime
import io
import subprocess
import sys

from mlasie.store import Store, StoreWriter
from mlasie.store.exchange import export_quads


def mlasie(*arguments, text="", cwd=None):
    command = [sys.executable, "-m", "mlasie", *map(str, arguments)]
    return subprocess.run(command, input=text, cwd=cwd, capture_output=True, encoding="utf-8", check=False)


def read(pipeline, text, id="a", date=None):
    day = date and datetime.date.fromisoformat(date)
    return pipeline(text, id=id, date=day, meta={"date": date} if date else {})


def store_of(folder, pipeline, *stories):
    """A story is its text, or its text and its date. Their ids are d1, d2 and so on."""
    with StoreWriter(folder) as writer:
        for number, story in enumerate(stories, 1):
            text, date = (story, None) if isinstance(story, str) else story
            writer.add(read(pipeline, text, f"d{number}", date))
    return Store(folder)


def exported(folder):
    out = io.BytesIO()
    with Store(folder) as store:
        export_quads(store.db, out)
    return out.getvalue()


def ids(store, entity):
    return sorted(document.id for document in store.documents(entity))
