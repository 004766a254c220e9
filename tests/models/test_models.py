import errno
import re
import subprocess
import sys

import pytest

from gm.models import library, manifest
from gm.problem import Problem
from tests.support.hub import VOSK


def shrink(published, target):
    (target / "small.bin").write_bytes((published / "model.safetensors").read_bytes()[:10])


def leftovers():
    return [path for path in library.models_dir().rglob("*") if path.suffix not in (".lock", ".removed")]


def test_the_manifest_pins_every_file():
    listed = manifest.catalogue()
    assert set(listed) == {"parakeet-v3", "vosk-it", "whisper-tiny", "whisper-base", "whisper-small", "piper-it"}
    assert [name for name, model in listed.items() if not re.fullmatch("[0-9a-f]{40}", model.revision)] == ["vosk-it"]
    assert all(re.fullmatch("[0-9a-f]{64}", f.sha256) and f.size for model in listed.values() for f in model.files)


def test_a_model_downloads_once_and_only_its_prepared_files_stay(hub, capsys):
    assert library.installed("whisper-base") is None
    folder = library.ensure("whisper-base", shrink)
    assert library.ensure("whisper-base", shrink) == library.installed("whisper-base") == folder
    assert hub.requests == ["config.json", "model.safetensors"]
    assert sorted(path.name for path in leftovers()) == ["gm-model.json", "small.bin", "whisper-base"]
    output, errors = capsys.readouterr()
    assert not output
    assert "whisper-base" in errors


def test_a_zip_is_unpacked_without_its_wrapping_folder(hub, capsys):
    folder = library.ensure("vosk-it", progress=False)
    assert {name: (folder / name).read_bytes() for name in VOSK} == VOSK
    assert capsys.readouterr() == ("", "")


def test_a_disk_that_fills_up_leaves_nothing(hub):
    def overflow(published, target):
        shrink(published, target)
        raise OSError(errno.ENOSPC, "full")

    with pytest.raises(Problem, match=r"models\.disk_full"):
        library.ensure("whisper-base", overflow)
    assert not leftovers()


def fetcher(tmp_path):
    code = "import sys, pathlib, gm.bundled, gm.models.library as m; gm.bundled.MODELS = pathlib.Path(sys.argv[1]);"
    return subprocess.Popen([sys.executable, "-c", code + "m.ensure('whisper-base', progress=False)", tmp_path])


def test_programs_that_start_together_download_once(hub, tmp_path):
    assert [process.wait() for process in [fetcher(tmp_path) for _ in range(3)]] == [0, 0, 0]
    assert hub.requests.count("model.safetensors") == 1
    assert library.verify("whisper-base")


def test_a_killed_download_is_no_model_and_the_next_start_finishes_it(hub, tmp_path):
    hub.fault = "stall"
    with fetcher(tmp_path) as process:
        assert hub.stalling.wait(120)
        process.kill()
    hub.fault = None
    assert (library.installed("whisper-base"), library.verify("whisper-base")) == (None, False)
    library.ensure("whisper-base", shrink)
    assert len(leftovers()) == 3


def test_a_truncated_model_is_not_installed(hub):
    (library.ensure("vosk-it") / "am" / "final.mdl").write_bytes(b"")
    assert library.installed("vosk-it") is None
    assert (library.ensure("vosk-it") / "am" / "final.mdl").read_bytes() == VOSK["am/final.mdl"]


def test_the_command_fetches_lists_verifies_repairs_and_removes(hub, command):
    assert "nessun modello" in command("models", "verify")[1]
    assert command("models", "fetch", "VOSK-IT")[0] == 0
    assert re.search(r"whisper-base +assente.*\nvosk-it +installato", command("models")[1])
    (library.installed("vosk-it") / "conf" / "mfcc.conf").write_bytes(b"--y")
    code, _, errors = command("models", "verify")
    assert code == 1
    assert "conf/mfcc.conf" in errors
    assert [command("models", step, "vosk-it")[0] for step in ("fetch", "verify", "remove", "verify")] == [0, 0, 0, 1]
    assert not leftovers()


def test_an_unknown_id_touches_nothing(hub, command):
    library.ensure("vosk-it")
    with pytest.raises(Problem, match=r"models\.unknown"):
        command("models", "remove", "vosk-it", "..")
    assert library.installed("vosk-it")
