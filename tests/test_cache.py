import logging
import os
import tempfile

import pytest

import mlasie
from mlasie.knowledge import cache
from mlasie.knowledge.folders import built_in


@pytest.fixture
def builds(tmp_path, monkeypatch):
    """How many builds two starts take, where the user's cache cannot be written, even by root."""
    (tmp_path / "home").touch()
    monkeypatch.setattr(cache, "user_cache_path", lambda name: tmp_path / "home" / name)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))

    def count():
        made = []
        for _ in range(2):
            found = cache.compiled("x", [built_in("ontology") / "core.ttl"], lambda: made.append(1) or 7, about="it")
            assert found == 7
        return len(made)

    return count


@pytest.fixture
def private(tmp_path):
    return tmp_path / f"mlasie-{os.getuid()}"


def test_a_read_only_home_costs_one_cold_start(builds, private, caplog):
    cache.announce.cache_clear()
    with caplog.at_level(logging.INFO, "mlasie"):
        assert builds() == 1
    assert caplog.messages == ["preparing it (done once)"]
    assert private.stat().st_mode & 0o777 == 0o700


@pytest.mark.parametrize("fault", ["open to others", "a link", "another's"])
def test_a_temporary_folder_that_is_not_private_is_never_read(builds, private, fault, monkeypatch):
    builds()
    [entry] = private.iterdir()
    entry.write_text("13")
    if fault == "open to others":
        private.chmod(0o777)
    elif fault == "a link":
        private.symlink_to(private.rename(private.with_name("elsewhere")))
    else:
        other = os.getuid() + 1
        private.rename(private.with_name(f"mlasie-{other}"))
        monkeypatch.setattr(os, "getuid", lambda: other)
    assert builds() == 2


def test_an_idle_language_is_unloaded_and_comes_back_the_same():
    pipeline = mlasie.load()
    pipeline.unload_idle_languages(2)
    text = "Sotrélec a nommé Ada Renwald présidente."
    first, loaded = pipeline(text, lang="fr").to_json(), []
    for _ in range(2):
        pipeline("The board met.", lang="en")
        loaded.append(sorted(pipeline.languages))
    assert loaded == [["en", "fr"], ["en"]]
    assert pipeline(text, lang="fr").to_json() == first
