import numpy as np
import pytest

from gm.hearing.audio_format import RATE
from gm.hearing.channels import microphones, steered
from gm.hearing.listener import Listener
from gm.language.phrasebook import Phrasebook
from gm.messages.intents import Undo
from tests.support.arrays import heard_from, party_around
from tests.support.ears import ToneModel, engine_of, spoken, table
from tools.echo_scene import at_level, babble, decibels

ROOM, CALL = slice(0, 4 * RATE), slice(4 * RATE, None)


def hiss(seconds, seed):
    """In place of a voice. It fills every band, so that a signal's level tells how well it was steered."""
    return np.random.default_rng(seed).normal(0, 0.1, seconds * RATE).astype(np.float32)


def scene(count, seed=0, snr=0):
    """The speaker alone, and with the party."""
    voice = at_level(heard_from(seed, hiss(2, seed), count, direct=3), 0.05)
    mix = party_around([hiss(6, 10 * seed + n + 10) for n in range(2)], count, 0.05 * 10 ** (-snr / 20), 3)
    mix[CALL] += voice
    return voice, mix


def clarity(voice, mix):
    """Decibels of the voice, as whichever microphone hears it, over all else in the steered signal."""
    heard = steered(mix[CALL], slice(0, 2 * RATE), mix[ROOM])
    fitted = [one * (one @ heard) / (one @ one) for one in voice.T]
    return max(decibels(one, heard - one) for one in fitted)


@pytest.mark.parametrize("seed", range(3))
def test_each_further_microphone_makes_the_speaker_clearer(seed):
    voice, mix = scene(4, seed, snr=-4)
    one, two, four = (clarity(voice, mix[:, columns]) for columns in ([0], [0, 2], [0, 1, 2, 3]))
    assert one + 1 < two < four - 1


def extras(mix):
    idle = np.random.default_rng(0).uniform(-1e-5, 1e-5, len(mix))
    return {
        "identical": mix[:, 0],
        "opposite": -mix[:, 0],
        "softer copy": mix[:, 0] / 3,
        "mix": mix.mean(axis=1),
        "dead": np.zeros(len(mix)),
        "stuck": np.full(len(mix), 0.2),
        "playback": idle + np.pad(babble(2, 99, 0.3), (4 * RATE, 0)),
    }


@pytest.mark.parametrize("count", [1, 3])
@pytest.mark.parametrize("first", [False, True])
@pytest.mark.parametrize("extra", ["identical", "opposite", "softer copy", "mix", "dead", "stuck", "playback"])
def test_a_channel_that_is_no_further_microphone_is_not_counted_and_does_no_harm(count, first, extra):
    voice, mix = scene(count)
    more = np.insert(mix, 0 if first else count, extras(mix)[extra], axis=1)
    assert len(microphones(more)) == count
    assert clarity(voice, more) > clarity(voice, mix) - 0.5


def test_a_microphone_that_only_hisses_does_no_harm():
    voice, mix = scene(1)
    broken = np.random.default_rng(0).normal(0, 0.2, mix.shape).astype(np.float32)
    assert clarity(voice, np.hstack([broken, mix])) > clarity(voice, mix) - 0.5


def test_a_clear_voice_is_not_spoilt():
    voice, mix = scene(4, snr=30)
    assert clarity(voice, mix) > 20


def test_the_listener_follows_a_device_that_comes_back_with_other_channels():
    listener = Listener(engine_of(ToneModel()), Phrasebook.load())
    listener.expect(table())
    audio = spoken(3, "annulla", 2)
    devices = [
        np.column_stack([audio * gain for gain in gains]) for gains in ([1, -1], [0, 1, 1, 0], [1], [0] * 7 + [1])
    ]
    assert [heard.intents for block in devices for heard in listener.feed(block)] == [(Undo(),)] * 4
