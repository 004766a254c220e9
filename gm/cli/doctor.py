"""Check libraries, devices, voice, models, folders and settings, and say how to mend each fault."""

from argparse import ArgumentParser, Namespace

from gm.doctor.finding import Severity
from gm.language.phrasebook import Phrasebook


def configure(parser: ArgumentParser) -> None:
    parser.epilog = "It uses no network, plays no sound and keeps no recording. It exits 1 if a game cannot run."


def run(args: Namespace, book: Phrasebook) -> int:
    from gm.doctor.checkup import findings_by_subject

    severities = set()
    for subject, findings in findings_by_subject(book).items():
        print(book.text(f"doctor.{subject}"), flush=True)
        for finding in findings:
            severities.add(finding.severity)
            mark = book.text(f"doctor.mark_{finding.severity}")
            print(f"  {mark:8} {book.text(finding.key, **finding.details)}", flush=True)
    worst = next(severity for severity in (Severity.FAULT, Severity.WARNING, Severity.SOUND) if severity in severities)
    print(book.text(f"doctor.overall_{worst}"))
    return int(worst is Severity.FAULT)
