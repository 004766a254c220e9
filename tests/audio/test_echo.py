import numpy as np
import pytest
import soxr

from gm.audio.echo import EchoCanceller
from gm.audio.echoes import EchoCancellers
from gm.audio.samples import BLOCK, RATE
from tools.echo_scene import babble, cancelled, convolved, decibels, delayed, room_response

SECONDS = 10
LATE = slice(7 * RATE, None)
VOICE = babble(SECONDS, seed=0)
PARTY = sum(babble(SECONDS, seed, rms=0.005) for seed in range(10, 16))  # 12 dB under the player
PLAYER = delayed(babble(SECONDS, seed=1, rms=0.05), 7)


def echo_of(played, delay=0.03, room=0):
    return delayed(convolved(played, 0.5 * room_response(room)), delay)


def removed(echo, others=PARTY, played=VOICE, during=LATE, block=BLOCK):
    """Whatever else differs from the sound without echo counts against it, so damage to the player does too."""
    left = cancelled(played, echo + others, block) - others
    return decibels(echo[during], left[during])


def under_the_party(echo):
    return removed(echo) > max(6, decibels(echo[LATE], PARTY[LATE]))


@pytest.mark.parametrize("delay", [0.03, 0.4, 1.0])
def test_a_player_as_loud_as_the_echo_is_kept_and_the_echo_goes(delay):
    assert removed(echo_of(VOICE, delay), PARTY + PLAYER) > 17


def test_it_learns_within_the_opening_announcement():
    assert removed(echo_of(VOICE), during=slice(3 * RATE, 4 * RATE)) > 15


def test_it_learns_even_if_somebody_never_stops_talking():
    assert removed(echo_of(VOICE), babble(SECONDS, seed=2, rms=0.05)) > 12


@pytest.mark.parametrize("gain", [0.3, 4])
def test_the_echo_of_a_soft_or_a_loud_speaker_sinks_below_the_party(gain):
    assert under_the_party(gain * echo_of(VOICE))


@pytest.mark.parametrize("new_delay", [0.2007, 0.243, 0.15, 0.6])
def test_a_jump_in_the_delay_is_followed_at_once_even_under_a_player(new_delay):
    jump = round(7.5 * RATE)
    echo = np.concatenate([echo_of(VOICE, 0.2)[:jump], echo_of(VOICE, new_delay)[jump:]])
    assert removed(echo, PARTY + PLAYER, during=slice(8 * RATE, 9 * RATE)) > 15


@pytest.mark.parametrize("parts_per_million", [-150, 150])
def test_clocks_that_drift_apart_are_followed_across_a_pause(parts_per_million):
    played = VOICE.copy()
    played[5 * RATE : 8 * RATE] = 0
    echo = soxr.resample(np.pad(echo_of(played), (0, RATE)), RATE, RATE * (1 + parts_per_million / 1e6))
    assert removed(echo[: len(played)], played=played, during=slice(8 * RATE, None)) > 15


@pytest.mark.parametrize("change", [echo_of(VOICE, 0.035, room=1), 0.3 * echo_of(VOICE), 2.5 * echo_of(VOICE)])
def test_a_speaker_that_is_moved_or_turned_up_or_down_is_learnt_again(change):
    assert under_the_party(np.concatenate([echo_of(VOICE)[: 3 * RATE], change[3 * RATE :]]))


def test_with_no_echo_the_players_are_left_alone():
    heard = PARTY + babble(SECONDS, seed=2, rms=0.05)
    assert decibels(heard, cancelled(VOICE, heard) - heard) > 30


def test_when_the_echo_stops_coming_none_is_added():
    heard = PARTY + np.pad(echo_of(VOICE)[: 6 * RATE], (0, 4 * RATE))
    assert decibels(PARTY[LATE], (cancelled(VOICE, heard) - PARTY)[LATE]) > 20


@pytest.mark.parametrize("block", [160, 500])
def test_blocks_of_any_length(block):
    assert removed(echo_of(VOICE), block=block) > 15


@pytest.mark.parametrize(("speaker", "microphone"), [(0, 0.11), (0, -0.11), (0.5, 0), (-0.11, 0)])
def test_a_correction_of_either_clock_costs_nothing(speaker, microphone):
    canceller, echo, left = EchoCanceller(), echo_of(VOICE, 0.4), []
    for start in range(0, 6 * RATE, BLOCK):
        corrected = start >= 5 * RATE
        canceller.played(VOICE[start : start + BLOCK], start / RATE + speaker * corrected)
        left.append(canceller.clean(echo[start : start + BLOCK], start / RATE + microphone * corrected))
    assert decibels(echo[5 * RATE : 6 * RATE], np.concatenate(left)[5 * RATE :]) > 20


def test_a_delay_that_shrinks_during_a_pause_keeps_what_was_learnt():
    played = VOICE.copy()
    played[5 * RATE : 8 * RATE] = 0
    echo = np.concatenate([echo_of(played, 0.9)[: 7 * RATE], echo_of(played, 0.1)[7 * RATE :]])
    assert removed(echo, played=played, during=slice(round(8.4 * RATE), round(8.9 * RATE))) > 17


def test_it_does_not_touch_a_block_when_nothing_was_played_lately():
    canceller, block = EchoCanceller(), PARTY[:BLOCK]
    assert canceller.clean(block, 10) is block
    canceller.played(VOICE[:BLOCK], 11)
    assert canceller.clean(block, 14) is block


def test_any_blocks_at_any_times_give_finite_sound_of_the_same_length():
    rng, canceller, echo, at = np.random.default_rng(0), EchoCanceller(), echo_of(VOICE), 0.0
    for start in range(0, 6 * RATE, BLOCK):
        played, heard = VOICE[start : start + BLOCK].copy(), echo[start : start + BLOCK].copy()
        at += 0.02 if rng.random() > 0.02 else rng.choice([-20, -0.1, 0.1, 3600])
        if rng.random() < 0.05:
            played[7], heard[9] = rng.choice([np.nan, np.inf, 1e30], 2)
            heard = heard[: rng.integers(BLOCK)]
        canceller.played(played, at)
        cleaned = canceller.clean(heard, at)
        assert (cleaned.shape, cleaned.dtype) == (heard.shape, np.float32)
        assert cleaned is heard or np.isfinite(cleaned).all()


def test_each_microphone_of_several_loses_its_own_echo():
    echoes = [delayed(convolved(VOICE, room_response(seed)), 0.03) for seed in (1, 2)]
    heard = np.column_stack([echoes[0], echoes[0], np.zeros_like(VOICE), echoes[1]])
    cancellers, left = EchoCancellers(), []
    for start in range(0, len(heard), BLOCK):
        cancellers.played(VOICE[start : start + BLOCK], 1000 + start / RATE)
        left.append(cancellers.clean(heard[start : start + BLOCK], 1000 + start / RATE))
    late, left = heard[len(heard) // 2 :], np.concatenate(left)[len(heard) // 2 :]
    assert min(decibels(late[:, column], left[:, column]) for column in (0, 1, 3)) > 12
    assert not left[:, 2].any()
