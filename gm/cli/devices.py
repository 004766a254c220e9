"""List the microphones and speakers, by the names that choose them."""

from argparse import ArgumentParser, Namespace

from gm.language.phrasebook import Phrasebook


def configure(parser: ArgumentParser) -> None:
    """It has no options."""


def run(args: Namespace, book: Phrasebook) -> int:
    from gm.audio.devices import list_devices

    devices = list_devices()
    for kind in ("microphone", "speaker"):
        print(book.text(f"devices.{kind}s"))
        rows = [
            book.text(
                "devices.default" if device.default else "devices.other",
                name="".join(filter(str.isprintable, device.name)),
                channels=str(device.channels),
                rate=str(device.rate),
            )
            for device in devices
            if device.kind == kind
        ]
        for row in rows or [book.text("devices.none_found")]:
            print(f"  {row}")
    return 0
