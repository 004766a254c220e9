from dataclasses import fields, replace

import pytest

from gm import notices, paths
from gm.problem import Problem
from gm.settings import Settings, load_settings, settings_file, validated


def loaded(text, encoding="utf-8"):
    settings_file().parent.mkdir(exist_ok=True)
    settings_file().write_bytes(text.encode(encoding))
    return load_settings()


def test_no_file_and_an_empty_one_give_the_defaults():
    assert load_settings() == loaded("# niente\n") == Settings(volume=0.8, web_port=8765)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_setting_as_people_write_it(encoding):
    text = (
        "Engine: VOSK\r\n\r\nmodel: modelli/mio\r\nvoice: None\r\nmicrophone: Jabra è qui \r\nSPEAKER: 2\r\n"
        "volume: 0,5\r\nspeed: '1.2'\r\ntalk: Less\r\ncards: own\r\nactions: quiet\r\nthreads: 2\r\n"
        "web: yes\r\nweb-lan: TRUE\r\nWeb Port: 9000 # comment\r\npronounce:\r\n  Michael: Màicol\r\n"
    )
    model = paths.config_dir() / "modelli" / "mio"
    expected = Settings(
        "vosk", model, "none", "Jabra è qui", "2", 0.5, 1.2, "less", "own", "quiet", 2, True, True, 9000
    )
    expected = replace(expected, pronounce=(("Michael", "Màicol"),))
    assert loaded(text, encoding) == expected
    assert all(getattr(expected, field.name) != field.default for field in fields(Settings))


def test_unset_values_are_the_defaults():
    assert loaded("model: none\nthreads: auto\nmicrophone:\nvolume: ~\nweb: no\nspeaker: null") == Settings()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("volum: 1", ["volum»", "web_port"]),
        ("engine: siri", ["engine", "siri", "auto", "vosk", "whisper"]),
        ("talk: none", ["talk", "less, normal, more"]),
        ("volume: 80", ["volume", "80", "0.1", "1"]),
        ("speed: nan", ["speed", "0.6", "1.6"]),
        ("threads: 1.5", ["threads", "intero"]),
        ("web_port: 70000", ["web_port", "65535"]),
        ("web: forse", ["web", "true, false"]),
        ("microphone: [a, b]", ["microphone"]),
        ('model: "a\\0b"', ["model"]),
        ("web: no\nWEB: yes", ["web", "due volte"]),
        ("volume: 180%", ["volume", "180%"]),
        ("pronounce: Màicol", ["pronounce", "Michael: Màicol"]),
        ("volume = 1", ["due punti"]),
        ('talk: "\\e[2J"', ["talk"]),
    ],
)
def test_a_fault_names_the_file_the_key_and_what_is_allowed(book, text, words):
    with pytest.raises(Problem) as caught:
        loaded(text)
    line = book.explain(caught.value)
    assert [word for word in [str(settings_file()), *words] if word not in line] == []
    assert line.isprintable()


@pytest.mark.parametrize(("key", "value"), [("volume", 0.0), ("threads", 0), ("web_port", -1), ("talk", "x")])
def test_a_wrong_flag_is_named(book, key, value):
    assert validated(Settings()) == Settings()
    with pytest.raises(Problem) as caught:
        validated(replace(Settings(), **{key: value}))
    assert book.explain(caught.value).startswith("--" + key.replace("_", "-"))


def test_the_cache_does_not_follow_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("GM_CACHE_DIR", raising=False)
    assert paths.data_dir() == paths.config_dir() == tmp_path / "data"
    assert paths.data_dir() not in paths.cache_dir().parents


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ("web: sì", "web", True),
        ("volume: 80%", "volume", 0.8),
        ("web: SI", "web", True),
        ("web_lan: spento", "web_lan", False),
        ("volume: 80 %", "volume", 0.8),
        ("speed: 120%", "speed", 1.2),
        ("volume: .5", "volume", 0.5),
        ("volume: 1", "volume", 1.0),
        ("web_port: 08000", "web_port", 8000),
        ("talk:less\nweb:no", "talk", "less"),
        ("microphone: Jabra 510: USB Audio (hw:1,0)  # in sala", "microphone", "Jabra 510: USB Audio (hw:1,0)"),
        ("speaker: l'altro: HDMI", "speaker", "l'altro: HDMI"),
        ('speaker: "USB: #2"', "speaker", "USB: #2"),
        ("speaker: “USB”", "speaker", "USB"),
    ],
)
def test_values_as_people_write_them(text, key, value):
    read = getattr(loaded(text), key)
    assert (read, type(read)) == (value, type(value))


@pytest.mark.parametrize("name", ["settings.yml", "settings.yaml.txt", "Settings.YAML", "settings.txt"])
def test_the_file_under_another_name_is_read_or_named(book, monkeypatch, name):
    told = []
    monkeypatch.setattr(notices, "_listeners", [told.append])
    paths.config_dir().mkdir()
    (paths.config_dir() / name).write_text("talk: less", "utf-8")
    assert (load_settings().talk, told) == ("less", [])
    if name.lower() != "settings.yaml":  # on some disks that is the same file
        (paths.config_dir() / "settings.yaml").write_text("talk: more", "utf-8")
        assert load_settings().talk == "more"
        assert name in book.explain(told[0])
