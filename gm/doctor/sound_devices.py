"""Whether the microphone hears and the speaker opens."""

import threading
from collections.abc import Iterator
from contextlib import closing

from gm.doctor.finding import Finding, Severity
from gm.settings import Settings

_LISTEN_SECONDS = 3


def check_microphone(settings: Settings) -> Iterator[Finding]:
    from gm.audio.devices import find_device, list_devices
    from gm.audio.microphone import Microphone

    device = find_device(list_devices(), "microphone", settings.microphone)
    delivers, hears = threading.Event(), threading.Event()
    microphone = Microphone(lambda block, _: (hears if block.any() else delivers).set(), _ignore, settings.microphone)
    with closing(microphone):
        microphone.start()
        hears.wait(_LISTEN_SECONDS)
    if hears.is_set():
        yield Finding(Severity.SOUND, "doctor.microphone_hears", {"name": device.name})
    elif delivers.is_set():  # A speakerphone that gates its noise sounds the same, so this is no certain fault.
        yield Finding(Severity.WARNING, "audio.microphone_silent")
    else:
        yield Finding(Severity.FAULT, "audio.microphone_lost")


def check_speaker(settings: Settings) -> Iterator[Finding]:
    if settings.voice == "none":
        yield Finding(Severity.SOUND, "doctor.not_needed")
        return
    from gm.audio.devices import find_device, list_devices
    from gm.audio.speaker import Speaker

    device = find_device(list_devices(), "speaker", settings.speaker)
    with closing(Speaker(_ignore, settings.speaker)) as speaker:
        speaker.start()
    yield Finding(Severity.SOUND, "doctor.speaker_opens", {"name": device.name})


def _ignore(*status: bool) -> None:
    """The devices' reports of later changes do not matter to a check this short."""
