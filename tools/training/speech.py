"""Speaks the script with Kokoro. Each take is saved with the place of every word, so that words can be cut out."""

import json
import random
from pathlib import Path

import soundfile

from gm.hearing.audio_format import RATE
from tools.kokoro import Kokoro, Speaker
from tools.training.script import Script

SHOUTED = 0.3
SHOUTED_PITCH = (1.2, 1.7)


def speak_takes(numbers: range, voices: Path, folder: Path) -> None:
    """A take's number is its seed. Those that are already in the folder are kept."""
    folder.mkdir(parents=True, exist_ok=True)
    missing = [number for number in numbers if not (folder / f"{number}.json").exists()]
    if not missing:
        return
    script, kokoro = Script(), Kokoro(voices)
    for number in missing:
        rng = random.Random(number)
        kind = script.kind(rng)
        words = script.sentence(kind, rng)
        audio, starts = kokoro.speak(" ".join(text for text, _ in words), _speaker(script.data["voices"], rng))
        soundfile.write(folder / f"{number}.flac", audio, RATE)
        (folder / f"{number}.json").write_text(json.dumps({"kind": kind, "words": words, "starts": starts}), "utf-8")


def _speaker(voices: dict[str, list[str]], rng: random.Random) -> Speaker:
    everybody = sorted({*voices["even"], *voices["others"]})

    def blend(main: str, least: float) -> dict[str, float]:
        share = rng.uniform(least, 1)
        return {main: share, rng.choice([name for name in everybody if name != main]): 1 - share}

    even = rng.choice(voices["even"])
    return Speaker(
        timbre=blend(even if rng.random() < 0.5 else rng.choice(everybody), 0.5),
        rhythm=blend(even, 0.55),
        speed=rng.uniform(0.85, 1.3),
        pitch=rng.uniform(*SHOUTED_PITCH) if rng.random() < SHOUTED else rng.uniform(0.85, 1.1),
        tense_vowels=rng.random() < 0.6,
    )
