"""The tutorial's files are written and its commands run, and they must print what it shows."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

TUTORIAL = Path(__file__).parent.parent / "docs" / "tutorial.md"


def test_the_tutorial(tmp_path):
    commands = 0
    for kind, name, body in re.findall(r"^```(\w+) ?(\S*)\n(.*?)^```", TUTORIAL.read_text("utf-8"), re.M | re.S):
        if kind != "console":
            (tmp_path / name).write_text(body, "utf-8")
        for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", body, re.M) if kind == "console" else ():
            call = [sys.executable, "-m", *shlex.split(command)]
            done = subprocess.run(call, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)
            assert done.returncode == (": error:" in shown), done.stderr
            printed = " ".join(done.stdout.split())
            for passage in shown.split("...\n"):
                assert " ".join(passage.split()) in printed, f"{command} printed:\n{done.stdout}"
            commands += 1
    assert commands == 10
