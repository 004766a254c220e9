"""Piper's neural voice. It runs in the child process."""

import json
import os
import wave
from pathlib import Path


class PiperSynthesiser:
    def __init__(self, model: str, background: bool) -> None:
        if background and hasattr(os, "nice"):
            os.nice(15)
        import onnxruntime
        from piper import PiperConfig, PiperVoice
        from piper.phonemize_espeak import ESPEAK_DATA_DIR

        # PiperVoice.load would take every core from the recogniser, and keep the memory of its longest sentence.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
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
