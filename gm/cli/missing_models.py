"""Asks, once, about a model that may be missing by the user's wish or only because its download was refused."""

import sys

from gm import notices
from gm.language.phrasebook import Phrasebook
from gm.problem import Problem


def ask_about_missing_models(book: Phrasebook) -> None:
    """With nobody at a keyboard, it says which commands settle it. Until then, games do without the model."""
    from gm.models import library, manifest

    keys = {answer: book.text(f"models.key_{answer}").lower() for answer in ("yes", "no")}
    for model in manifest.catalogue().values():
        if not library.undecided(model.id):
            continue
        answer = None
        if sys.stdin and sys.stdin.isatty():
            question = book.text("models.ask_again", model=model.id, size=manifest.size_text(model.size), **keys)
            print(question, end=" ", file=sys.stderr, flush=True)
            answer = sys.stdin.readline().strip().lower()[:1]
        if answer in keys.values():
            library.decide(model.id, wanted=answer == keys["yes"])
        else:
            notices.tell(Problem("models.undecided", model=model.id))
