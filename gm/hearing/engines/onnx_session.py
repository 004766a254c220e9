"""Runs a graph on onnxruntime, with as little memory and idle CPU as it can."""

import ctypes
import sys
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

CONFIG, TOKENIZER, WEIGHTS = "config.json", "tokenizer.json", "model.safetensors"
"""The files as Hugging Face publishes them."""

Floats = NDArray[np.float32]


def open_session(path: Path, threads: int, changed: bytes | None = None) -> onnxruntime.InferenceSession:
    """`changed` is a graph to run in place of the one at `path`, with the weights that lie beside that."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4
    # Shapes never repeat, so a plan for each would only grow.
    options.enable_mem_pattern = False
    # Spinning would burn a core between calls.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    if changed:
        options.add_session_config_entry("session.model_external_initializers_file_folder_path", str(path.parent))
    return onnxruntime.InferenceSession(changed or str(path), options, providers=["CPUExecutionProvider"])


def give_memory_back() -> None:
    """glibc keeps what was freed, about 100 MB in pieces, until it is asked for it."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
