"""Print a shell completion script.

For bash: gm completion bash > ~/.local/share/bash-completion/completions/gm
"""

from argparse import ArgumentParser, Namespace

from gm.language.phrasebook import Phrasebook


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("shell", choices=("bash", "zsh", "tcsh"))


def run(args: Namespace, book: Phrasebook) -> int:
    import shtab

    from gm.cli.program import build_parser

    print(shtab.complete(build_parser(), args.shell))
    return 0
