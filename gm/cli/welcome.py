"""Check the microphone with the user, then host an evening with the scoreboard open. The launchers run this."""

from argparse import ArgumentParser, Namespace

from gm.cli import options, play
from gm.language.phrasebook import Phrasebook


def configure(parser: ArgumentParser) -> None:
    play.configure(parser)
    parser.set_defaults(open=True)


def run(args: Namespace, book: Phrasebook) -> int:
    from gm.doctor.microphone_trial import MicrophoneTrial

    if args.input is None:
        trial = MicrophoneTrial(book, options.settings_from(args).microphone)
        if trial.run():
            args.microphone = trial.name
        else:
            args.input = "-"
    return play.run(args, book)
