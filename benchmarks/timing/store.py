"""A store of all of data/raw, by benchmarks/store.py, which has further options."""

import subprocess
import sys

from benchmarks.timing.inputs import Inputs


def run(inputs: Inputs) -> list[str]:
    status = subprocess.call([sys.executable, "-m", "benchmarks.store", inputs.options.shared])
    return ["the store's targets"] * bool(status)
