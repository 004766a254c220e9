import numpy as np
import pytest

from gm.voice.cache import ClipCache
from gm.voice.waveform import Waveform, tidied

CLIP = Waveform(np.random.default_rng(0).uniform(-0.5, 0.5, 8000).astype("f4"), 22050)


def test_a_clip_outlives_the_program(tmp_path):
    ClipCache(tmp_path / "new").put("../Anna", CLIP)
    kept = ClipCache(tmp_path / "new").get("../Anna")
    assert kept.rate == 22050
    assert np.abs(kept.samples - CLIP.samples).max() < 1e-4
    assert ClipCache(tmp_path / "new").get("Marco") is None


@pytest.mark.parametrize("share", [0, 0.01, 0.5])
def test_a_torn_file_is_a_miss(tmp_path, share):
    ClipCache(tmp_path).put("Anna", CLIP)
    (path,) = tmp_path.iterdir()
    path.write_bytes(path.read_bytes()[: int(share * path.stat().st_size)])
    assert ClipCache(tmp_path).get("Anna") is None


def test_with_no_usable_disk_memory_keeps_the_most_recently_used(tmp_path):
    (tmp_path / "file").touch()
    cache = ClipCache(tmp_path / "file", memory_bytes=2 * CLIP.samples.nbytes)
    cache.put("a", CLIP)
    cache.put("b", CLIP)
    cache.get("a")
    cache.put("c", CLIP)
    assert [cache.get(key) for key in "abc"] == [CLIP, None, CLIP]


def test_the_disk_is_bounded_and_other_files_are_left(tmp_path):
    (tmp_path / "other.flac").write_bytes(bytes(10))
    cache = ClipCache(tmp_path, disk_bytes=100_000)
    for number in range(101):
        cache.put(str(number), CLIP)
    assert 50_000 < sum(path.stat().st_size for path in tmp_path.iterdir()) <= 100_010
    assert (tmp_path / "other.flac").exists()


def test_speech_is_trimmed_levelled_and_pauses_by_its_punctuation():
    raw = Waveform(np.pad(0.01 * CLIP.samples, 20000), 22050)
    word, sentence = tidied(raw, "Anna"), tidied(raw, "Anna!")
    assert word.seconds == pytest.approx(CLIP.seconds + 0.05, abs=0.005)
    assert sentence.seconds == pytest.approx(CLIP.seconds + 0.22, abs=0.005)
    assert np.sqrt(np.mean(word.samples[:8400] ** 2)) == pytest.approx(0.1, rel=0.02)


def test_any_flipped_bit_of_the_header_is_a_miss(tmp_path):
    ClipCache(tmp_path).put("Anna", CLIP)
    (path,) = tmp_path.iterdir()
    whole = path.read_bytes()
    for bit in range(64 * 8):
        damaged = bytearray(whole)
        damaged[bit // 8] ^= 1 << bit % 8
        path.write_bytes(damaged)
        assert ClipCache(tmp_path).get("Anna") is None
