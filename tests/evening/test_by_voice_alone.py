"""A plain `gm play` in a virtual room that hears its own speaker. The players only listen and talk."""

import json
import signal
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest

from gm import bundled
from gm.audio.files import RATE, read_clip
from gm.bench.party import Party, at_level, in_room
from tests.support.program import running_gm
from tests.support.recognisers import folder_of
from tests.support.room import virtual_room, wait_until

pytestmark = pytest.mark.slow
FOLDERS = (Path(__file__).parent / "clips", bundled.PHRASES / "clips" / "demo")
ANSWERS = {
    "Chi gioca?": "Siamo Anna, Marco e Giulia.",
    "Anna, Marco e Giulia.": "Sì, esatto!",
    "regole?": "Salta le regole.",
    "«pronti»": "Siamo pronti!",
}
"""What the table says when it has heard these words."""
GAME = (
    "Anna e Marco, abbinamento perfetto!",
    "Giulia sei, Anna sette!",
    "Scambio blu!",
    "Marco e Giulia, nessun abbinamento!",
    "No, era quasi perfetto!",
    "Abbinamento perfetto tra Anna e Giulia!",
    "Marco e Anna, abbinamento perfetto!",
)
YES, DID_YOU_MEAN = "Sì, esatto!", "Volete"
VOICE, PARTY, TRIES = 0.05, 0.003, 4


class Players:
    def __init__(self, room, tape, game):
        self._room, self._tape, self._game = room, tape, game
        rows = [(folder, row) for folder in FOLDERS for row in json.loads((folder / "labels.json").read_text("utf-8"))]
        self._clips = {row["text"]: read_clip(folder / row["file"]) for folder, row in rows}
        self._party, self._rng = Party.made_up(list(self._clips.values())), np.random.default_rng(0)
        self._listened_to = 0

    def listen(self, seconds):
        """What the host has said since, once it has fallen silent."""
        with suppress(AssertionError):
            wait_until(lambda: self._game.of_type("said")[self._listened_to :], seconds)
        began = len(self._tape.samples)
        wait_until(lambda: len(sound := self._tape.samples[began:]) > RATE and abs(sound[-RATE:]).max() < 0.005, 90)
        said = self._game.of_type("said")[self._listened_to :]
        self._listened_to += len(said)
        return " ".join(event["text"] for event in said)

    def insist(self, text, has_counted):
        """Says it until the host's reply shows that it counted, as people do after a question or a silence."""
        for _ in range(TRIES):
            reply = self._say(text)
            if not has_counted(reply) and DID_YOU_MEAN in reply:
                reply = self._say(YES)
            if has_counted(reply):
                return reply
        pytest.fail(f"{text} never counted: {self._game.events[-12:]}")

    def _say(self, text):
        voice = np.pad(at_level(in_room(self._clips[text], self._party.rooms[0]), VOICE), RATE // 2)
        self._room.say(voice + at_level(self._party.noise(len(voice), self._rng), PARTY))
        return self.listen(12)


def answer_to(heard):
    return next((answer for words, answer in reversed(ANSWERS.items()) if words in heard), None)


def test_from_the_first_question_to_the_podium(tmp_path):
    folder_of("parakeet-v3")
    with (
        virtual_room(echo_ms=30) as room,
        room.recording() as tape,
        running_gm(tmp_path, "play", env=room.env | {"HF_HUB_OFFLINE": "1"}) as game,
    ):
        players = Players(room, tape, game)
        assert game.awaits("listening")["engine"] == "parakeet"
        heard = players.listen(60)
        while "via!" not in heard:
            answer = answer_to(heard)
            assert answer, heard
            heard = players.insist(
                answer, lambda reply, said=answer: "via!" in reply or answer_to(reply) not in (None, said)
            )
        for number, sentence in enumerate(GAME, 1):
            players.insist(sentence, lambda _, count=number: len(game.of_type("match") + game.of_type("swap")) >= count)
        game.awaits_words("vince Anna")
        assert game.ends(signal.SIGINT) == 0
    summary = game.events[-1]
    assert (summary["scores"], summary["winners"]) == ({"Anna": 7, "Marco": 5, "Giulia": 4}, ["Anna"]), game.events
    assert len(game.of_type("swap")) == 1
