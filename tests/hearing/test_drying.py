"""Taking the room's reverberation out of a window."""

from pathlib import Path

import numpy as np
import pytest

from gm.audio.files import read_clip
from gm.bench.party import Party, at_level, in_room
from gm.hearing.audio_format import LEVEL, RATE
from gm.hearing.engines.parakeet.network import parakeet_mel
from gm.hearing.engines.whisper.drying import dried
from gm.soundcheck.labels import LabelKind, read_labels

FOLDER = Path(__file__).parent / "clips"
CALLS = [read_clip(FOLDER / clip.file) for clip in read_labels(FOLDER) if clip.kind is LabelKind.CALL][:6]
HISS = np.random.default_rng(0).normal(0, LEVEL / 100, 10 * RATE).astype(np.float32)


def recorded(audio):
    return at_level(audio, LEVEL) + HISS[: len(audio)]


def distance(one, other):
    """As a speech model sees them."""
    return np.mean((parakeet_mel(one, 128) - parakeet_mel(other, 128)) ** 2)


@pytest.mark.parametrize("room", Party.made_up(CALLS).rooms, ids=["0.3 s", "0.5 s"])
def test_speech_in_a_room_comes_nearer_to_the_speech_alone(room):
    for call in CALLS:
        heard = recorded(in_room(call, room))
        assert distance(dried(heard), recorded(call)) < 0.9 * distance(heard, recorded(call))


def test_speech_with_no_room_is_hardly_changed():
    for call in map(recorded, CALLS):
        assert np.corrcoef(dried(call), call)[0, 1] > 0.9


def test_any_length_comes_back_as_long_as_loud_and_at_the_same_moment():
    rng = np.random.default_rng(0)
    for length in [2, 255, 256, 257, *rng.integers(RATE // 4, 7 * RATE, 8)]:
        audio = rng.normal(0, LEVEL, length).astype(np.float32)
        result = dried(audio)
        assert (result.shape, result.dtype) == (audio.shape, np.float32)
        assert result.std() == pytest.approx(audio.std(), rel=0.01)
        assert np.corrcoef(result, audio)[0, 1] > 0.7


@pytest.mark.parametrize(
    "audio",
    [np.zeros(RATE), np.ones(RATE), np.sin(np.arange(RATE) / 3), np.eye(1, RATE, 5000)[0]],
    ids=["silence", "offset", "whistle", "click"],
)
def test_what_is_no_speech_stays_finite(audio):
    assert np.isfinite(dried(audio.astype(np.float32))).all()
