"""A plain `gm play` in a virtual room that hears its own speaker. The players only listen and talk."""

import json
import signal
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
    "Ho scritto Anna, Marco e Giulia.": "Sì, esatto!",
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
ASKED_AGAIN = ("Non ho sentito", "Ripetete", "ripetete")
VOICE, PARTY, TRIES = 0.05, 0.005, 3


class Players:
    def __init__(self, room, tape, game):
        self._room, self._tape, self._game = room, tape, game
        rows = [(folder, row) for folder in FOLDERS for row in json.loads((folder / "labels.json").read_text("utf-8"))]
        self._clips = {row["text"]: read_clip(folder / row["file"]) for folder, row in rows}
        self._party, self._rng = Party.made_up(list(self._clips.values())), np.random.default_rng(0)
        self._listened_to = 0

    def listen(self, seconds=60):
        """What the host has said since, once it has fallen silent."""
        wait_until(lambda: self._game.of_type("said")[self._listened_to :], seconds)
        began = len(self._tape.samples)
        wait_until(lambda: len(sound := self._tape.samples[began:]) > RATE and abs(sound[-RATE:]).max() < 0.005, 90)
        said = self._game.of_type("said")[self._listened_to :]
        self._listened_to += len(said)
        return " ".join(event["text"] for event in said)

    def say(self, text):
        """Over a party. Gives the host's reply, and says it again if the host asks for that."""
        for _ in range(TRIES):
            voice = np.pad(at_level(in_room(self._clips[text], self._party.rooms[0]), VOICE), RATE // 2)
            self._room.say(voice + at_level(self._party.noise(len(voice), self._rng), PARTY))
            reply = self.listen(20)
            if not any(words in reply for words in ASKED_AGAIN):
                break
        return reply


def test_from_the_first_question_to_the_podium(tmp_path):
    folder_of("parakeet-v3")
    with (
        virtual_room(echo_ms=30) as room,
        room.recording() as tape,
        running_gm(tmp_path, "play", env=room.env | {"HF_HUB_OFFLINE": "1"}) as game,
    ):
        players = Players(room, tape, game)
        assert game.awaits("listening")["engine"] == "parakeet"
        heard = players.listen()
        while "via!" not in heard:
            answers = [answer for words, answer in ANSWERS.items() if words in heard]
            assert answers, (heard, game.of_type("heard"))
            heard = players.say(answers[-1])
        for sentence in GAME:
            players.say(sentence)
        game.awaits_words("vince Anna")
        assert game.ends(signal.SIGINT) == 0
    summary = game.events[-1]
    assert (summary["scores"], summary["winners"]) == ({"Anna": 7, "Marco": 5, "Giulia": 4}, ["Anna"]), game.events
    assert len(game.of_type("swap")) == 1
