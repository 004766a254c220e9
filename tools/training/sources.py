"""Reads the recordings that training uses. Each is under CC BY or CC BY-SA, so that the result may be shipped."""

import gzip
import re
from pathlib import Path

import av
import numpy as np

from gm.audio.files import read_clip
from gm.hearing.audio_format import RATE, Samples

SPEAKERS = {"en": "en_US_f_Allison", "es": "es_MX_f_Allison", "fr": "fr_CA_f_June", "ru": "ru_RU_f_IvrvoiceRU"}
ITALIAN_SPEAKER = {"it": "it_IT_m_Carlo"}
"""His voice is in the checks' noise, so he is never trained on. `ordinary.py` measures on him."""
PACKAGES = ["scratch", "flare-game"] + [
    f"asterisk-core-sounds-{language}{codec}" for language in SPEAKERS | ITALIAN_SPEAKER for codec in ("", "-g722")
]
BURSTS = ["scratch/Media/Sounds/Animal/*", "scratch/Media/Sounds/Human/*", "games/flare/mods/*/soundfx/enemies/*"]
MUSIC = ["scratch/Media/Sounds/Music Loops/*", "scratch/Media/Sounds/Human/PartyNoise.wav"]


def prompt(share: Path, speaker: str, name: str) -> Samples:
    with av.open(str(share / f"asterisk/sounds/{speaker}/{name}.g722"), format="g722") as stream:
        whole = np.concatenate([frame.to_ndarray().ravel() for frame in stream.decode(audio=0)])
    return trimmed(whole.astype(np.float32) / np.float32(32768))


def prompts(share: Path, speakers: dict[str, str], longest: float) -> list[tuple[Samples, str]]:
    """Those of two words or more and up to `longest` seconds, whose text has no digit or abbreviation."""
    found = []
    for language, speaker in speakers.items():
        with gzip.open(
            next(share.glob(f"doc/asterisk-core-sounds-{language}/*.txt.gz")), "rt", encoding="utf-8"
        ) as file:
            listing = re.findall(r"^([\w/-]+): ((?:[^\W\d_]|[' ,.?])+)$", file.read(), re.MULTILINE)
        for name, text in listing:
            path = share / f"asterisk/sounds/{speaker}/{name}.g722"
            plain = len(text.split()) > 1 and not re.search(r"[A-Z]{2}|\.\S|\b[A-Z] [A-Z]\b", text)
            if plain and path.exists() and path.stat().st_size < longest * RATE / 2:
                found.append((prompt(share, speaker, name), text[0].upper() + text[1:].strip()))
    return found


def sounds(share: Path, patterns: list[str]) -> list[Samples]:
    return [trimmed(read_clip(path)) for pattern in patterns for path in sorted(share.glob(pattern))]


def trimmed(audio: Samples) -> Samples:
    loud = np.flatnonzero(abs(audio) > 0.03 * abs(audio).max())
    return audio[max(loud[0] - RATE // 50, 0) : loud[-1] + RATE // 50]
