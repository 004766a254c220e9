import os
import sys

import numpy as np
import pytest
import soundfile

from gm.audio.files import RATE, read_blocks, read_clip
from gm.problem import Problem


def tone(rate, hertz=440, seconds=1.01):
    return 0.5 * np.sin(2 * np.pi * hertz * np.arange(round(rate * seconds)) / rate)


@pytest.mark.parametrize(
    ("name", "rate", "channels"),
    [("a.wav", 16000, 1), ("a.wav", 8000, 1), ("è qui.WAV", 44100, 2), ("a.flac", 96000, 6), ("a.ogg", 22050, 2)],
)
def test_any_format_gives_the_same_sound(tmp_path, name, rate, channels):
    soundfile.write(tmp_path / name, np.tile(tone(rate)[:, None], channels), rate)
    blocks, clip = list(read_blocks(tmp_path / name)), read_clip(tmp_path / name)
    assert [(block.shape, block.dtype) for block in blocks] == [((320, channels), np.float32)] * 51
    assert abs(len(clip) - 1.01 * RATE) <= 1
    assert np.allclose(np.concatenate(blocks)[: len(clip)], clip[:, None], atol=0.01)
    assert np.abs(clip[500:15000] - tone(RATE)[500:15000]).max() < 0.03


def test_what_is_too_high_for_16_khz_does_not_fold_down(tmp_path):
    soundfile.write(tmp_path / "a.wav", tone(48000, 11000), 48000)
    assert np.abs(read_clip(tmp_path / "a.wav")[500:-500]).max() < 0.001


def test_samples_that_are_no_numbers_do_not_spread(tmp_path):
    samples = tone(48000)
    samples[[10, 20, 30]] = np.nan, np.inf, -1e30
    soundfile.write(tmp_path / "a.wav", samples, 48000, subtype="FLOAT")
    clip = read_clip(tmp_path / "a.wav")
    assert np.abs(clip).max() < 1.5
    assert np.abs(clip[500:15000] - tone(RATE)[500:15000]).max() < 0.01


def test_a_recording_of_nothing_has_no_blocks(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.zeros(0), 44100)
    assert list(read_blocks(tmp_path / "a.wav")) == []
    assert len(read_clip(tmp_path / "a.wav")) == 0


@pytest.mark.parametrize(
    ("name", "key"),
    [("gone.wav", "missing"), ("", "unreadable"), *((name, "broken") for name in ("0.wav", "t.ogg", "t.raw", "1.wav"))],
)
def test_a_file_that_will_not_open_fails_at_the_call(tmp_path, name, key):
    (tmp_path / "0.wav").touch()
    (tmp_path / "t.ogg").write_text("Anna e Marco", "utf-8")
    (tmp_path / "t.raw").write_text("Anna e Marco", "utf-8")
    soundfile.write(tmp_path / "1.wav", np.zeros(1000), 1)
    with pytest.raises(Problem) as raised:
        read_blocks(tmp_path / name)
    assert (raised.value.key, raised.value.details) == (f"audio.file_{key}", {"path": str(tmp_path / name)})


@pytest.mark.parametrize("name", ["a.wav", "a.flac", "a.ogg"])
def test_a_damaged_file_gives_sound_or_a_problem(tmp_path, name):
    path, rng, outcomes = tmp_path / name, np.random.default_rng(0), []
    soundfile.write(path, tone(22050), 22050)
    whole = np.fromfile(path, np.uint8)
    for _ in range(40):
        damaged = whole[: int(len(whole) ** rng.uniform(0.3, 1.1))].copy()
        damaged[rng.integers(len(damaged), size=3)] = rng.integers(256, size=3)
        damaged.tofile(path)
        try:
            outcomes.append(np.isfinite(read_clip(path)).all())
        except Problem as problem:
            outcomes.append(problem.key == "audio.file_broken")
    assert all(outcomes)


def test_a_flac_that_was_streamed_with_no_length(tmp_path):
    soundfile.write(path := tmp_path / "a.flac", tone(RATE), RATE)
    data = bytearray(path.read_bytes())
    data[22:42] = bytes(20)  # the count of samples and their checksum
    path.write_bytes(data)
    assert np.abs(read_clip(path) - tone(RATE)).max() < 0.001


def test_a_wav_that_was_streamed_with_no_length(tmp_path):
    soundfile.write(path := tmp_path / "a.wav", tone(RATE), RATE)
    data = bytearray(path.read_bytes())
    data[4:8] = data[40:44] = b"\xff" * 4
    path.write_bytes(data)
    assert np.abs(read_clip(path) - tone(RATE)).max() < 0.001


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_name_in_latin_1(tmp_path):
    soundfile.write(tmp_path / "a.wav", tone(RATE), RATE)
    path = (tmp_path / "a.wav").rename(tmp_path / os.fsdecode(b"caff\xe8.wav"))
    assert np.abs(read_clip(path) - tone(RATE)).max() < 0.001


@pytest.mark.parametrize(("gains", "heard"), [((1, -1), 1), ((1, -0.8), 0.9), ((0, 1), 0.5), ((1, 1, -1, -1), 1)])
def test_channels_in_opposite_phase_do_not_cancel(tmp_path, gains, heard):
    soundfile.write(tmp_path / "a.wav", np.outer(tone(RATE), gains), RATE)
    assert np.abs(read_clip(tmp_path / "a.wav") - heard * tone(RATE)).max() < 0.001
