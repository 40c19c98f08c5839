"""Opening trained models. They are ONNX graphs and JSON, so loading one runs no code from it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import onnxruntime

from mlasie.errors import KnowledgeError


def check_format(path: Path, settings: Mapping[str, Any], supported: int) -> None:
    if settings.get("format") != supported:
        raise KnowledgeError(f"{path}: the model has format {settings.get('format')}; this release reads {supported}")


def session(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # One thread: the matrices are small, and a batch of documents is spread over processes.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    # Both would keep memory for every shape of batch that they have met, and neither saves time.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    # Given as bytes, a graph cannot name a file of weights elsewhere on the disk.
    opened = onnxruntime.InferenceSession(path.read_bytes(), options, providers=["CPUExecutionProvider"])
    opened._model_bytes = None  # a copy of the file, kept only to fall back to another provider
    return opened
