from functools import cache

import pytest
from hypothesis import HealthCheck, settings
from serving import browser, pack_file, page, server, store_server  # noqa: F401 (fixtures)

import mlasie

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def load():
    """A pipeline by language and resolver, loaded once."""
    return cache(lambda lang=None, resolver=None: mlasie.load(lang, resolver=resolver))


@pytest.fixture(scope="session")
def en(load):
    return load("en")


@pytest.fixture(scope="session")
def fr(load):
    return load("fr")


@pytest.fixture(scope="session")
def auto(load):
    return load()
