"""All the checks, in the order in which they are reported."""

from collections.abc import Callable, Iterator
from functools import partial

from gm.doctor.finding import Finding, Severity
from gm.doctor.folders import check_folders
from gm.doctor.libraries import check_libraries
from gm.doctor.sound_devices import check_microphone, check_speaker
from gm.doctor.speaking_voice import check_voice
from gm.doctor.speech_models import check_models
from gm.language.phrasebook import Phrasebook
from gm.problem import Problem
from gm.settings import Settings, load_settings, settings_file


def findings_by_subject(book: Phrasebook) -> dict[str, Iterator[Finding]]:
    """Each check runs when its findings are read."""
    settings, about_settings = _settings()
    about_phrases = [Finding.of(Severity.WARNING, fault) for fault in book.problems]
    checks: dict[str, Callable[[], Iterator[Finding]]] = {
        "settings": lambda: iter([about_settings, *about_phrases]),
        "libraries": check_libraries,
        "microphone": partial(check_microphone, settings),
        "speaker": partial(check_speaker, settings),
        "voice": partial(check_voice, settings, book.text("doctor.sample")),
        "models": partial(check_models, settings),
        "folders": check_folders,
    }
    return {subject: _guarded(check) for subject, check in checks.items()}


def _settings() -> tuple[Settings, Finding]:
    """Wrong settings give the defaults, so that the other checks can go on."""
    try:
        loaded = load_settings()
    except Problem as problem:
        return Settings(), Finding.of(Severity.FAULT, problem)
    key = "doctor.defaults" if loaded == Settings() else "doctor.settings_read"
    return loaded, Finding(Severity.SOUND, key, {"file": str(settings_file())})


def _guarded(check: Callable[[], Iterator[Finding]]) -> Iterator[Finding]:
    """One broken part must not hide the state of the others."""
    try:
        yield from check()
    except Problem as problem:
        yield Finding.of(Severity.FAULT, problem)
    except (ImportError, OSError) as error:
        yield Finding(Severity.FAULT, "doctor.unchecked", {"reason": " ".join(str(error).split())})
