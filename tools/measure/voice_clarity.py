"""Has Whisper base write down every built-in action and spoken line, with the share of letters that it got right.

python -m tools.measure.voice_clarity [--piper MODEL] [--every N]
"""

import argparse
import re
from contextlib import closing
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

from gm.audio.samples import RATE, resample
from gm.hearing.engines.registry import SMALL
from gm.language.check import SPOKEN
from gm.language.decks import load_decks
from gm.language.grammar import Grammar
from gm.language.phrasebook import Phrasebook
from gm.language.wording import MARKUP, PLACEHOLDER
from gm.language.words import plain_words
from gm.loop.choice import fetched_engine
from gm.messages.expectation import Expectation, Phase
from gm.voice.pronunciation import Pronunciation
from gm.voice.speech_engines import open_engine
from gm.voice.waveform import tidied

CLEAR = 0.75  # of the letters


def spoken_texts(book: Phrasebook) -> list[str]:
    """Each action, and each line without its sounds and placeholders, once."""
    texts = [action.text for deck in load_decks(book)[0].values() for action in deck]
    for file in SPOKEN:
        for key in book.table(f"lines/{file}"):
            texts += [PLACEHOLDER.sub(" ", MARKUP.sub(" ", variant)) for variant in book.variants(f"{file}.{key}")]
    return list(dict.fromkeys(" ".join(text.split()).strip(" ,.:;") for text in texts if re.search(r"\w\w", text)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--piper", type=Path, help="a Piper model, in place of the system's voice")
    parser.add_argument("--every", type=int, default=1, help="only every Nth text")
    args = parser.parse_args()
    book, pronunciation = Phrasebook.load(), Pronunciation()
    whisper, grammar = fetched_engine(SMALL, 1).model, Grammar(book, Expectation(Phase.ASLEEP))
    shares = []
    with closing(open_engine("piper" if args.piper else "pyttsx3", args.piper)) as engine:
        for text in spoken_texts(book)[:: args.every]:
            speech = tidied(engine.render(pronunciation.respelt(text), 1.0), text)
            audio = np.pad(resample(speech.samples, speech.rate, RATE), RATE // 4)
            heard = whisper.listen(audio, grammar).transcript.text
            shares.append(Levenshtein.normalized_similarity(*("".join(plain_words(said)) for said in (text, heard))))
            print(f"{shares[-1]:.2f}\t{text}\t{heard}", flush=True)
    print(f"{len(shares)} texts; median {np.median(shares):.2f}; {sum(s >= CLEAR for s in shares)} at {CLEAR} or more")


if __name__ == "__main__":
    main()
