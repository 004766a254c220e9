"""Piper's neural voice. It runs in the child process."""

import json
import os
import wave
from pathlib import Path

_MAX_THREADS = 4


class PiperSynthesiser:
    def __init__(self, model: str, priority: str = "due") -> None:
        background = priority == "background"
        if background and hasattr(os, "nice"):
            os.nice(15)
        import onnxruntime
        from piper import PiperConfig, PiperVoice
        from piper.phonemize_espeak import ESPEAK_DATA_DIR

        # PiperVoice.load would keep every core spinning, and keep the memory of its longest sentence.
        # The table waits for a line that is due, so only that gets more than one core from the recogniser.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1 if background else min(os.cpu_count() or 1, _MAX_THREADS)
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.enable_cpu_mem_arena = False
        config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_text("utf-8")))
        session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        # eSpeak, which gives Piper its phonemes, opens no long path, and on Windows none with an accent.
        os.chdir(ESPEAK_DATA_DIR.parent)
        self._voice = PiperVoice(session=session, config=config, espeak_data_dir=Path(ESPEAK_DATA_DIR.name))
        self.name = Path(model).stem

    def write(self, text: str, speed: float, path: str) -> None:
        from piper import SynthesisConfig

        with wave.open(path, "wb") as file:
            self._voice.synthesize_wav(
                text, file, SynthesisConfig(length_scale=self._voice.config.length_scale / speed)
            )
