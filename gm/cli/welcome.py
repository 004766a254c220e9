"""Check the microphone with the user, then host an evening with the scoreboard open. The launchers run this."""

from argparse import ArgumentParser, Namespace

from gm import notices
from gm.cli import options, play
from gm.language.phrasebook import Phrasebook
from gm.problem import Problem


def configure(parser: ArgumentParser) -> None:
    play.configure(parser)
    parser.set_defaults(open=True)


def run(args: Namespace, book: Phrasebook) -> int:
    from gm.audio.bluetooth import microphone_to_use
    from gm.doctor.microphone_trial import MicrophoneTrial

    settings = options.settings_from(args)
    if args.input is None:
        trial = MicrophoneTrial(book, microphone_to_use(settings.microphone, settings.speaker, notices.tell))
        if trial.run():
            args.microphone = trial.name
        else:
            args.input = "-"
    if settings.voice != "none" and not _has_speaker(settings.speaker):
        notices.tell(Problem("welcome.no_speaker"))
        args.voice = "none"
    return play.run(args, book)


def _has_speaker(name: str | None) -> bool:
    from gm.audio.devices import find_device, list_devices

    try:
        find_device(list_devices(), "speaker", name)
    except Problem:
        return False
    return True
