"""A real `dask scheduler` and its workers, as processes that listen on loopback only."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


class Dask(contextlib.ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder

    def start(self, *arguments):
        settings = {
            "PYTHONPATH": str(Path(__file__).parent),
            "DASK_TEMPORARY_DIRECTORY": str(self.folder),
            "DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES": "1",  # each takes a worker's restart
        }
        with open(self.folder / "log", "ab") as log:
            command = [sys.executable, "-m", "dask", *map(str, arguments), *LOOPBACK]
            process = subprocess.Popen(
                command, cwd=self.folder, env=os.environ | settings, stdout=log, stderr=log, start_new_session=True
            )
        self.callback(self.stop, process)
        return process

    def stop(self, process):
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    def scheduler(self):
        file = self.folder / "scheduler.json"
        process = self.start("scheduler", "--port", 0, "--scheduler-file", file)
        until(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        self.address = json.loads(file.read_text())["address"]
        return process

    def workers(self, processes, threads):
        return self.start("worker", self.address, "--nworkers", processes, "--nthreads", threads)
