"""A job for the tests of batches. It has a file of its own because each worker imports it."""

import os
import signal
import time
from pathlib import Path

from mlasie.corpus.job import Job
from mlasie.errors import InputError, KnowledgeError


class Obeying(Job):
    """A job that does what each story's text says, and else answers with the id and its process."""

    def writer(self):
        return self

    def story(self, story):
        print("a library's chatter")
        order, _, argument = story.text.partition(" ")
        if order == "die" and not Path(argument or "absent").is_file():
            if argument:
                Path(argument).touch()
            os._exit(3)
        if order == "kill" and not Path(argument or "absent").is_file():  # the Dask worker, as an operator might
            if argument:
                Path(argument).touch()
            os.kill(os.getppid(), signal.SIGKILL)
            time.sleep(60)
        if order == "sleep":
            time.sleep(float(argument))
        if error := {"refuse": InputError, "break": KeyError, "stop": KnowledgeError}.get(order):
            raise error(argument)
        return f"{story.id} {os.getpid()}"
