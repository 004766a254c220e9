"""The roar meter, fed with blocks of sound through the real log of loudness."""

import numpy as np
import pytest

from gm.audio.loudness import KEPT_BLOCKS, LoudnessLog, decibels
from gm.messages.intents import ChooseExtra, Command, DropExtra
from tests.support.table import Table

THREE = ("Anna", "Marco", "Giulia")
NOISE = np.random.default_rng(0).standard_normal((320, 1)).astype(np.float32)


def block(level):
    return np.clip(NOISE * 10 ** (level / 20), -1, 1)


class Room:
    """Each player roars at their level whenever the gauge listens to them."""

    def __init__(self, noise, roars, rules=Command.NO, **options):
        self.log, self.noise, self.roars, self.gauges = LoudnessLog(), noise, roars, []
        self.table = Table(loudness=self.log.between, **options)
        self.table.opens(*THREE)
        self.passes(20)
        self.table.sends(rules)

    def passes(self, seconds):
        said = len(self.table.transcript)
        for _ in range(round(seconds / 0.1)):
            gauge = self.table.host.brief_snapshot.roar
            self.gauges += [gauge] if gauge else []
            level = self.roars.get(gauge.player, self.noise) if gauge and gauge.listening else self.noise
            for _ in range(5):
                self.log.add(self.table.now, block(-10 if self.table.voice.ends else level))
            self.table.waits(0.1)
        return " ".join(self.table.transcript[said:])

    def contest(self, seconds=12):
        self.table.sends(ChooseExtra("roar"))
        self.said = self.passes(seconds)
        return dict(self.gauges[-1].results)


def test_each_gets_a_level_the_loudest_wins_and_nothing_is_recorded():
    room = Room(-55, {"Anna": -35, "Marco": -5, "Giulia": -18})
    events = room.table.events
    levels = room.contest()
    assert 1 <= levels["Anna"] < levels["Giulia"] < levels["Marco"] == 10
    assert "Più di tutti ha fatto tremare la giungla Marco!" in room.said
    assert any(gauge.listening and gauge.level == levels["Giulia"] for gauge in room.gauges)
    room.passes(10)
    assert (room.table.events, room.table.host.snapshot.roar, room.table.phase) == (events, None, "ready")


def test_the_same_sound_is_less_in_a_noisier_room():
    quiet, noisy, drowned = (Room(noise, {"Anna": -20}).contest()["Anna"] for noise in (-55, -32, -22))
    assert quiet > noisy > drowned == 0


def test_roars_that_all_clip_are_still_told_apart():
    room = Room(-40, {"Anna": 2, "Marco": 14, "Giulia": 8})
    assert set(room.contest().values()) == {10}
    assert "giungla Marco!" in room.said
    again = room.contest()
    assert again["Anna"] < again["Giulia"] < again["Marco"]


@pytest.mark.parametrize("level", [-60, -20, -3, 6, 15])
def test_loudness_is_found_also_beyond_the_microphones_limit(level):
    assert decibels(block(level)) == pytest.approx(level, abs=2)
    assert decibels(np.hstack([block(level), 0 * NOISE])) == pytest.approx(decibels(block(level)), abs=0.01)


def test_only_half_a_minute_of_numbers_is_kept():
    log = LoudnessLog()
    for step in range(KEPT_BLOCKS + 10):
        log.add(step / 50, 0 * NOISE)
    assert log.between(0, 99) == [-120.0] * KEPT_BLOCKS


def test_the_hosts_own_voice_is_no_roar():
    room = Room(-55, {}, pace=0.06)
    room.passes(20)
    room.table.sends(ChooseExtra("roar", player="Anna"))
    while not (room.gauges and room.gauges[-1].listening):
        room.passes(0.1)
    room.table.sends(Command.LOUDER)
    room.passes(10)
    assert room.gauges[-1].results == (("Anna", 0),)


@pytest.mark.parametrize("stop", [DropExtra("roar"), Command.READY])
def test_it_can_be_cut_short(stop):
    room = Room(-55, dict.fromkeys(THREE, -10))
    room.table.sends(ChooseExtra("roar"))
    room.passes(1)
    room.table.sends(stop)
    assert "ago" not in room.passes(15)
    assert room.table.host.snapshot.roar is None


def test_it_waits_for_a_pause_in_play():
    room = Room(-55, {})
    room.table.sends(Command.READY)
    assert "«pausa»" in room.table.sends(ChooseExtra("roar"))


def test_with_no_microphone_it_says_so():
    table = Table()
    table.opens(*THREE)
    assert table.does(Command.NO, ChooseExtra("roar")) == "Senza microfono non posso misurare i ruggiti."
    ladder = table.does(ChooseExtra("roar", option="ladder")) + table.waits(40)
    assert "Senza microfono" in ladder
    assert "Anna, livello dieci" in ladder


def test_a_microphone_that_goes_away_ends_the_round():
    room = Room(-55, {})
    room.table.sends(ChooseExtra("roar"))
    assert room.table.waits(20) == "Senza microfono non posso misurare i ruggiti."


def test_it_measures_the_lessons_ladder():
    room = Room(-55, {"Anna": -47, "Marco": -20, "Giulia": -4}, rules=Command.YES)
    said = room.passes(45)
    assert {gauge.target for gauge in room.gauges if gauge.listening} == {1, 5, 10}
    assert room.gauges[-1].results[0] == ("Anna", 1)
    assert "Centrato in pieno!" in said
    assert "conta il livello" in said
