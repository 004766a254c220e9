import json
import random
import shutil
import zipfile

import pytest

from gm.models import library
from gm.problem import Problem
from tests.support.hub import VOSK, WHISPER, zipped

pytestmark = pytest.mark.usefixtures("hub")


@pytest.fixture
def brought(tmp_path):
    def bring(data, unpacked=False):
        path = tmp_path / "brought.zip"
        path.write_bytes(data)
        if unpacked:
            shutil.unpack_archive(path, tmp_path / "brought")
        return tmp_path / "brought" if unpacked else path

    return bring


@pytest.mark.parametrize("unpacked", [False, True])
@pytest.mark.parametrize("prefix", ["", "vosk-model/", "vosk-model/vosk-model/"])
def test_vosk_from_a_zip_or_a_folder(brought, hub, command, prefix, unpacked):
    assert command("models", "import", brought(zipped(VOSK, prefix), unpacked))[0] == 0
    assert {name: (library.installed("vosk-it") / name).read_bytes() for name in VOSK} == VOSK
    assert not hub.requests


def test_published_whisper_files_are_prepared(brought):
    def prepare(published, target):
        (target / "list").write_text(" ".join(sorted(path.name for path in published.iterdir())), encoding="utf-8")

    source = brought(zipped(WHISPER | {"pytorch_model.bin": b"unused"}), unpacked=True)
    assert library.import_from(source, {"whisper": prepare}) == "whisper-base"
    assert (library.installed("whisper-base") / "list").read_bytes() == b"config.json model.safetensors"


def test_a_folder_from_another_gm_is_checked_and_not_prepared_again(tmp_path):
    stick = shutil.copytree(library.ensure("whisper-base"), tmp_path / "stick")
    library.remove("whisper-base")
    assert library.import_from(stick, {"whisper": pytest.fail}) == "whisper-base"
    (stick / "config.json").write_bytes(b"[]")
    with pytest.raises(Problem, match=r"models\.wrong_import"):
        library.import_from(stick)
    assert library.verify("whisper-base")


def receipt(path):
    return json.dumps({"model": "vosk-it", "files": [{"path": path, "size": 0, "sha256": ""}]})


STORED = zipped(VOSK, method=zipfile.ZIP_STORED)
BAD = {
    "parent": (zipped(VOSK | {"../../../escaped": b"x"}), "unsafe_archive"),
    "backslashes": (zipped(VOSK | {"am\\..\\..\\escaped": b"x"}), "unsafe_archive"),
    "drive": (zipped(VOSK | {"C:escaped": b"x"}), "unsafe_archive"),
    "bomb": (zipped(VOSK | {"zeros": bytes(30_000_000)}), "too_big"),
    "swarm": (zipped({str(number): b"" for number in range(1001)}), "too_big"),
    "clash": (zipped(VOSK | {"am": b"x"}), "bad_archive"),
    "long name": (zipped(VOSK | {"x" * 300: b"x"}), "bad_archive"),
    "truncated": (STORED[:-30], "bad_archive"),
    "crc": (STORED.replace(b"--x", b"--y"), "bad_archive"),
    "empty": (b"", "bad_archive"),
    "photos": (zipped({"photo.jpg": b"x"}), "not_a_model"),
    "receipt": (zipped({"gm-model.json": receipt("../escaped")}), "not_a_model"),
    "wrong file": (zipped(WHISPER | {"config.json": b"[]"}), "wrong_import"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_archive_is_named_and_changes_nothing(brought, book, tmp_path, name):
    library.ensure("vosk-it")
    with pytest.raises(Problem, match=f"models.{BAD[name][1]}") as caught:
        library.import_from(brought(BAD[name][0]))
    assert "brought.zip" in book.explain(caught.value)
    assert library.verify("vosk-it")
    assert not [*tmp_path.rglob("escaped"), *tmp_path.rglob("*.work")]


def test_an_absolute_path_is_refused(brought, tmp_path):
    with pytest.raises(Problem, match=r"models\.unsafe_archive"):
        library.import_from(brought(zipped(VOSK | {str(tmp_path / "escaped"): b"x"})))
    assert not (tmp_path / "escaped").exists()


def test_a_missing_source(tmp_path):
    with pytest.raises(Problem, match=r"models\.no_source"):
        library.import_from(tmp_path / "nothing.zip")


def test_a_mangled_zip_is_refused_or_gives_the_true_weights(brought):
    chance, sound = random.Random(2), zipped({**VOSK, "am/final.mdl": b"weights"})
    for _ in range(150):
        data = bytearray(sound)
        data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            library.import_from(brought(data))
        except Problem as problem:
            assert "disk" not in problem.key
        else:
            assert (library.installed("vosk-it") / "am" / "final.mdl").read_bytes() == b"weights"
