"""What a folder of parts was made from. A rerun goes on only if it would make the same."""

import json
from dataclasses import asdict
from typing import Any

from mlasie.corpus.job import Job
from mlasie.corpus.settings import Settings
from mlasie.knowledge.folders import pack_folders
from mlasie.parts.editions import digest, pack_contents, release
from mlasie.parts.plan import Plan

FORMAT = 1


def manifest_of(job: Job, reading: Settings, plan: Plan, size: int) -> bytes:
    options = asdict(job) | asdict(reading) | {"part_size": size}
    del options["packs"]
    manifest = {
        "format": FORMAT,
        "mlasie": release(),
        "packs": [digest(pack_contents(pack).items()) for pack in pack_folders(job.packs)],
        "options": options,
        "input": {"files": plan.files, "bytes": plan.size, "digest": plan.digest},
    }
    return json.dumps(manifest, indent=1, default=str).encode() + b"\n"


def difference(stored: bytes, wanted: bytes) -> str | None:
    """How the job that made a folder differs from this one."""
    new: dict[str, Any] = json.loads(wanted)
    try:
        old = json.loads(stored)
        if old["format"] != FORMAT:
            return f"they have format {old['format']}, and this release writes {FORMAT}"
        if old["mlasie"] != new["mlasie"]:
            return f"they were made by mlasie {old['mlasie']}, and this is {new['mlasie']}"
        for name, value in new["options"].items():
            if (before := old["options"][name]) != value:
                return f"the option '{name.replace('_', '-')}' was {json.dumps(before)}, and is {json.dumps(value)}"
        if old["packs"] != new["packs"]:
            return "the packs were others, or have been edited"
        if old["input"] != new["input"]:
            sizes = ("{files:,} files of {bytes:,} bytes".format(**side["input"]) for side in (old, new))
            return "input files were added, moved or changed (then {}, now {})".format(*sizes)
    except (ValueError, LookupError, TypeError):
        return "their manifest is damaged"
    return None
