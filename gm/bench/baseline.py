"""The stock pipeline: Silero VAD waits for silence, faster-whisper transcribes, and hassil matches exactly."""

from pathlib import Path

import hassil
import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.vad import get_vad_model

from gm.bundled import LANGUAGE
from gm.hearing.audio_format import RATE, Samples
from gm.hearing.heard import Heard
from gm.language.phrasebook import Phrasebook
from gm.language.understanding import Understanding
from gm.messages.expectation import Expectation, Phase
from gm.rules.outcome import VALUES

CHUNK, CONTEXT = 512, 64
SPEECH, NOT_SPEECH = 0.5, 0.35
"""Silero's own thresholds."""
SILENCE = 0.7
LONGEST = 15.0
LEAD_IN = 0.4


class Baseline:
    """It knows the calls of `listen.yaml`, and has the players' names in its prompt."""

    def __init__(self, folder: Path, book: Phrasebook, threads: int) -> None:
        self._whisper = WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=threads)
        self._vad = get_vad_model().session
        self._table, self._understanding = book.table("listen"), Understanding(book)
        self._numbers = book.table("grammar")["numbers"]
        self.expect(Expectation(Phase.PLAYING))

    def expect(self, expectation: Expectation) -> None:
        """Also starts a new recording."""
        self._expectation, self._names = expectation, [player.name for player in expectation.players]
        self._sentences = self._compiled()
        self._state = [np.zeros((1, 1, 128), np.float32)] * 2
        self._pending: Samples = np.zeros(CONTEXT, np.float32)
        self._chunks: list[Samples] = []
        self._speaking, self._quiet, self._now = False, 0.0, 0.0

    def feed(self, block: Samples) -> list[Heard]:
        self._pending, heard = np.concatenate([self._pending, block]), []
        while len(self._pending) >= CONTEXT + CHUNK:
            chunk, self._pending = self._pending[: CONTEXT + CHUNK], self._pending[CHUNK:]
            chance, *self._state = self._vad.run(None, {"input": chunk[None], "h": self._state[0], "c": self._state[1]})
            self._chunks.append(chunk[CONTEXT:])
            self._now += CHUNK / RATE
            self._speaking |= chance.item() > SPEECH
            self._quiet = self._quiet + CHUNK / RATE if chance.item() < NOT_SPEECH else 0.0
            if not self._speaking:
                del self._chunks[: -int(LEAD_IN * RATE / CHUNK)]
            elif self._quiet >= SILENCE or len(self._chunks) * CHUNK >= LONGEST * RATE:
                heard += self.flush()
        return heard

    def flush(self) -> list[Heard]:
        if not self._speaking:
            return []
        audio, self._chunks, self._speaking = np.concatenate(self._chunks), [], False
        segments, _ = self._whisper.transcribe(audio, language=LANGUAGE, initial_prompt=", ".join(self._names))
        text = "".join(segment.text for segment in segments).strip()
        intents = self._understanding.read(text, self._expectation) if hassil.recognize(text, self._sentences) else ()
        return [Heard(text, intents, self._now - len(audio) / RATE, self._now - self._quiet, text)]

    def _compiled(self) -> hassil.Intents:
        parts = {name: self._table["parts"][name] for name in ("outcome", "and", "pair", "call")}
        parts["value"] = " | ".join(f"{self._numbers[value]} | {value}" for value in VALUES)
        rules = {name: f"({template.replace('{', '<').replace('}', '>')})" for name, template in parts.items()}
        rules["name"] = rules["player"] = "{player}"
        lists = {"player": {"values": self._names}}
        intents = {"call": {"data": [{"sentences": ["<call>"]}]}}
        return hassil.Intents.from_dict(
            {"language": LANGUAGE, "intents": intents, "expansion_rules": rules, "lists": lists}
        )
