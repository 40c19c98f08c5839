"""Running a job on a Dask cluster. Dask is an extra, and is imported only on connecting."""

from contextlib import AbstractContextManager
from typing import TYPE_CHECKING

from mlasie.corpus.extras import library
from mlasie.corpus.job import Job
from mlasie.errors import UsageError

if TYPE_CHECKING:
    from mlasie.cluster.client import Cluster


def connect(address: str, job: Job) -> AbstractContextManager["Cluster"]:
    """The cluster of the scheduler at `address`, ready to run the job."""
    library("distributed", "--scheduler", UsageError)
    from mlasie.cluster.client import connected

    return connected(address, job)
