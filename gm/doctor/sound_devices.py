"""Whether the microphone hears and the speaker opens."""

import threading
from collections.abc import Iterator
from contextlib import closing

from gm.doctor.finding import Finding, Severity
from gm.problem import Problem
from gm.settings import Settings

_LISTEN_SECONDS = 3


def check_microphone(settings: Settings) -> Iterator[Finding]:
    import numpy as np

    from gm.audio.bluetooth import microphone_to_use
    from gm.audio.devices import find_device, list_devices
    from gm.audio.microphone import Microphone
    from gm.audio.samples import BLOCKS_PER_SECOND, Samples
    from gm.hearing.channels import microphones_line

    advice: list[Problem] = []
    name = microphone_to_use(settings.microphone, settings.speaker, advice.append)
    yield from (Finding.of(Severity.WARNING, problem) for problem in advice)
    device = find_device(list_devices(), "microphone", name)
    delivers, heard_enough = threading.Event(), threading.Event()
    sounding: list[Samples] = []

    def keep(block: Samples, captured_at: float) -> None:
        delivers.set()
        sounding.extend([block] * bool(block.any()))
        if len(sounding) >= BLOCKS_PER_SECOND // 2:
            heard_enough.set()

    with closing(Microphone(keep, _ignore, name)) as microphone:
        microphone.start()
        heard_enough.wait(_LISTEN_SECONDS)
    if sounding:
        count = microphones_line(np.concatenate([block for block in sounding if block.shape == sounding[0].shape]))
        yield Finding(Severity.SOUND, "doctor.microphone_hears", {"name": device.name})
        yield Finding(Severity.SOUND, count.key, count.details)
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
