"""List, fetch, verify, remove or import speech models."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from gm.language.phrasebook import Phrasebook
from gm.problem import Problem


def configure(parser: ArgumentParser) -> None:
    parser.set_defaults(models_action=_list)
    actions = parser.add_subparsers(title="actions", metavar="ACTION")
    actions.add_parser("list", help="show every model and whether it is installed (the default)")
    for name, action, count, about, default in (
        ("fetch", _fetch, "*", "download models that are missing or damaged", "those that a game would use"),
        ("verify", _verify, "*", "check installed models against their checksums", "all that are installed"),
        ("remove", _remove, "+", "delete models from the cache", None),
    ):
        command = actions.add_parser(name, help=about, description=about)
        command.set_defaults(models_action=action)
        hint = "an id from `gm models list`" + (f" (default: {default})" if default else "")
        command.add_argument("ids", nargs=count, metavar="ID", type=str.lower, help=hint)
    about = "install a model from a zip or a folder, with no network"
    command = actions.add_parser("import", help=about, description=about)
    command.set_defaults(models_action=_import)
    command.add_argument("source", type=Path, metavar="PATH", help="the makers' files, or a model's folder from a gm")


def run(args: Namespace, book: Phrasebook) -> int:
    return int(args.models_action(args, book))


def _list(args: Namespace, book: Phrasebook) -> int:
    from gm.loop.choice import remembered_engine
    from gm.models import library, manifest

    for model in manifest.catalogue().values():
        key = "models.row_present" if library.installed(model.id) else "models.row_absent"
        size = f"{round(model.size / 1e6):4}"
        print(book.text(key, model=f"{model.id:13}", size=size, licence=f"{model.licence:10}", source=model.repository))
    print(book.text("models.folder", folder=str(library.models_dir())))
    if kind := remembered_engine():
        print(book.text("models.engine", engine=kind.name))
    return 0


def _fetch(args: Namespace, book: Phrasebook) -> int:
    from gm.models import library, manifest

    failed = False
    for model in [manifest.find(name) for name in args.ids or _default_models()]:
        try:
            folder = library.ensure(model.id, _prepares().get(model.engine), repair=True)
            print(book.text("models.ready", model=model.id, folder=str(folder)))
        except Problem as problem:
            print(book.explain(problem), file=sys.stderr)
            failed = True
    return failed


def _verify(args: Namespace, book: Phrasebook) -> int:
    from gm.models import library, manifest

    failed = found = False
    for name in args.ids or manifest.catalogue():
        try:
            if library.verify(name):
                print(book.text("models.sound", model=name))
                found = True
            elif args.ids:
                raise Problem("models.absent", model=name)
        except Problem as problem:
            print(book.explain(problem), file=sys.stderr)
            failed = True
    if not found and not failed:
        print(book.text("models.none_installed"))
    return failed


def _remove(args: Namespace, book: Phrasebook) -> int:
    from gm.models import library, manifest

    for model in [manifest.find(name) for name in args.ids]:
        print(book.text("models.removed" if library.remove(model.id) else "models.stays_away", model=model.id))
    return 0


def _import(args: Namespace, book: Phrasebook) -> int:
    from gm.models import library

    name = library.import_from(args.source, _prepares())
    print(book.text("models.ready", model=name, folder=str(library.installed(name))))
    return 0


def _prepares() -> dict[str, Callable[[Path, Path], None]]:
    from gm.hearing.engines.registry import ENGINES

    return {name: kind.prepare for name, kind in ENGINES.items() if kind.prepare}


def _default_models() -> list[str]:
    from gm.hearing.engines.registry import ENGINES
    from gm.loop.choice import remembered_engine

    return [(remembered_engine() or next(iter(ENGINES.values()))).model]
