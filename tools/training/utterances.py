"""What the speaker near the microphone says: takes, with words swapped between them, and real people's prompts."""

import io
import json
import random
import subprocess
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

import numpy as np
import soundfile
import soxr
from numpy.random import Generator

from gm.hearing.audio_format import RATE, Samples
from tools.kokoro import LANGUAGE
from tools.training import sources
from tools.training.acoustics import decibels, levelled, shifted, slowed
from tools.training.script import Script

SHARES = {"take": 0.56, "spliced": 0.24, "prompt": 0.11, "answer": 0.06, "robot": 0.03}
ROBOT_SENTENCES = 200
T = TypeVar("T")
MARKS = ",.:!?"
FADE = np.linspace(0, 1, 64, dtype=np.float32)


@dataclass(frozen=True)
class Piece:
    """A word, or a whole sentence whose words' places are unknown."""

    audio: Samples
    text: str
    role: str = ""


Utterance = list[Piece]


def one_of(things: list[T], rng: Generator) -> T:
    return things[rng.integers(len(things))]


def sound_of(utterance: Utterance) -> Samples:
    return np.concatenate([piece.audio for piece in utterance])


class Utterances:
    def __init__(self, takes: Path, share: Path) -> None:
        script = Script()
        self.takes = [_take(path) for path in sorted(takes.glob("*.json"))]
        self.prompts = [[Piece(levelled(audio), text)] for audio, text in sources.prompts(share, sources.SPEAKERS, 4.5)]
        self.robots = [_robot(script, random.Random(-number)) for number in range(ROBOT_SENTENCES)]
        self._with_roles = [take for take in self.takes if sum(bool(piece.role) for piece in take) > 1]
        real = [
            Piece(levelled(sources.prompt(share, speaker, name)), text)
            for speaker, words in script.data["recorded"].items()
            for name, text in words.items()
        ]
        answers = script.data["bare_answers"]
        self._answers = [take[0] for take in self.takes if take[0].text[:-1] in answers and take[0].text[-1] in MARKS]
        self._answers += [piece for piece in real if piece.text in answers] * 4
        self._words = {
            role: [piece for take in self.takes for piece in take if piece.role == role] for role in ("name", "value")
        }
        self._words["name"] += [piece for piece in real if piece.text not in (*answers, *script.values)] * 10
        self._words["value"] += [piece for piece in real if piece.text in script.values] * 10

    def draw(self, rng: Generator) -> Utterance:
        match rng.choice(list(SHARES), p=list(SHARES.values())):
            case "take":
                return _voiced(one_of(self.takes, rng), rng)
            case "spliced":
                return self._spliced(one_of(self._with_roles, rng), rng)
            case "prompt":
                return _voiced(one_of(self.prompts, rng), rng)
            case "answer":
                word = one_of(self._answers, rng)
                audio = slowed(_faded(word.audio), rng.uniform(1, 2))
                return _voiced([Piece(audio, word.text.rstrip(MARKS) + ".")], rng)
        return _voiced(one_of(self.robots, rng), rng)

    def _spliced(self, take: Utterance, rng: Generator) -> Utterance:
        """Names and values by other speakers: a new sentence, as when two people each read out their own card."""
        pieces = []
        for piece in take:
            if piece.role and rng.random() < 0.8:
                other = one_of(self._words[piece.role], rng)
                audio = shifted(slowed(_faded(other.audio), rng.uniform(1, 1.7)), rng.uniform(0.85, 1.2))
                audio = np.pad(levelled(audio) * decibels(rng.uniform(-3, 2)), (0, int(rng.integers(RATE // 10))))
                piece = Piece(audio, other.text.rstrip(MARKS) + piece.text[len(piece.text.rstrip(MARKS)) :])
            pieces.append(replace(piece, audio=_faded(piece.audio)))
        return _with_breaths(pieces, rng)


def _take(path: Path) -> Utterance:
    label = json.loads(path.read_text("utf-8"))
    audio = levelled(soundfile.read(path.with_suffix(".flac"), dtype="float32")[0])
    pieces = [Piece(part, *word) for part, word in zip(np.split(audio, label["starts"]), label["words"], strict=True)]
    return [replace(piece, role="") if len(piece.audio) < RATE // 8 else piece for piece in pieces]


def _robot(script: Script, rng: random.Random) -> Utterance:
    """eSpeak, which is also gm's own voice on Linux."""
    text = " ".join(text for text, _ in script.sentence(script.kind(rng), rng))
    voice = LANGUAGE + rng.choice(["", "", "+f2", "+f3", "+m3"])
    command = ["espeak-ng", "-v", voice, "-s", str(rng.randint(150, 200)), "--stdout", "--stdin"]
    wave = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
    audio, rate = soundfile.read(io.BytesIO(wave), dtype="float32")
    return [Piece(levelled(sources.trimmed(soxr.resample(audio, rate, RATE))), text)]


def _voiced(utterance: Utterance, rng: Generator) -> Utterance:
    """By a child, a larger or smaller adult, or somebody slow."""
    child = rng.random() < 0.2
    factor = rng.uniform(1.2, 1.4) if child else rng.uniform(0.84, 1.16)
    audio = sound_of(utterance)
    ends = np.cumsum([len(piece.audio) for piece in utterance]) / len(audio)
    if child or rng.random() < 0.25:
        audio = slowed(audio, rng.uniform(1.1, 1.55))
    audio = shifted(audio, factor)
    parts = np.split(audio, (ends[:-1] * len(audio)).astype(int))
    return _with_breaths([replace(piece, audio=part) for piece, part in zip(utterance, parts, strict=True)], rng)


def _with_breaths(utterance: Utterance, rng: Generator) -> Utterance:
    pieces = []
    for piece in utterance[:-1]:
        pieces.append(piece)
        if piece.text[-1] in MARKS and rng.random() < 0.35:
            pieces[-1] = replace(piece, audio=_faded(piece.audio))
            pieces.append(Piece(np.zeros(int(rng.uniform(0.05, 0.6) * RATE), np.float32), ""))
    return [*pieces, utterance[-1]]


def _faded(audio: Samples) -> Samples:
    if len(audio) < 2 * len(FADE):
        return audio
    gains: Samples = np.concatenate([FADE, np.ones(len(audio) - 2 * len(FADE), np.float32), FADE[::-1]])
    return audio * gains
