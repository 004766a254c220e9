"""Check, list or copy the files of phrases and decks."""

import shutil
from argparse import ArgumentParser, Namespace
from pathlib import Path

from gm.language.copies import original_path
from gm.language.phrasebook import Phrasebook
from gm.paths import config_dir
from gm.problem import Problem


def configure(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    check = actions.add_parser("check", help="name the file, line and fault of anything wrong")
    check.add_argument("folder", type=Path, nargs="?", help="a folder of phrases (default: yours, and your decks)")
    check.add_argument("--deck", type=Path, action="append", default=[], metavar="FILE", help="check this deck too")
    check.add_argument("--complete", action="store_true", help="also name the keys that your files leave out")
    check.set_defaults(phrases_action=_check)
    actions.add_parser("list", help="name the files that can be overridden").set_defaults(phrases_action=_list)
    copy = actions.add_parser("copy", help="copy a built-in file into your folder, to edit it")
    copy.add_argument("name", help="a name from `gm phrases list`")
    copy.set_defaults(phrases_action=_copy)


def run(args: Namespace, book: Phrasebook) -> int:
    return int(args.phrases_action(args, book))


def _check(args: Namespace, book: Phrasebook) -> int:
    from gm.language.check import check, missing_keys
    from gm.language.decks import deck_files, read_deck

    if args.folder and not args.folder.is_dir():
        raise Problem("phrases.no_folder", folder=str(args.folder))
    checked = Phrasebook.load(args.folder) if args.folder else book
    problems = check(checked)
    for path in (*deck_files(config_dir() / "decks"), *args.deck):
        try:
            cards = read_deck(checked, path)
        except Problem as fault:
            problems.append(fault)
            continue
        print(book.text("decks.read", file=str(path)))
        for colour, action in cards:
            print(" ", f"[{checked.colour_name(colour)}] {action.text}" if colour else action.text)
    problems += missing_keys(checked) if args.complete else []
    for problem in problems:
        print(book.explain(problem))
    if not problems:
        print(book.text("phrases.all_good", folder=str(config_dir())))
    return bool(problems)


def _list(args: Namespace, book: Phrasebook) -> int:
    print(*book.names(), sep="\n")
    return 0


def _copy(args: Namespace, book: Phrasebook) -> int:
    if (name := book.find(args.name.lower().removesuffix(".yaml"))) is None:
        raise Problem("phrases.unknown_file", file=args.name)
    target = config_dir() / "phrases" / f"{name}.yaml"
    if target.exists():
        raise Problem("phrases.exists", file=str(target))
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        for path in (original_path(target), target):
            shutil.copyfile(book.folder / f"{name}.yaml", path)
    except OSError:
        raise Problem("phrases.cannot_write", file=str(target)) from None
    print(book.text("phrases.copied", file=str(target)))
    return 0
