"""Prints how many words of ordinary Italian the published and the tuned Parakeet each get wrong.

The sentences are telephone prompts by Carlo Flora, whom training never hears.
"""

import argparse
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

from gm.bench.party import Party, at_level, in_room
from gm.hearing.audio_format import LEVEL, RATE, Samples
from gm.hearing.engines.registry import ENGINES, UNTUNED
from gm.language.grammar import Grammar
from gm.language.phrasebook import Phrasebook
from gm.language.words import plain_words
from gm.loop.choice import fetched_engine
from gm.messages.expectation import Expectation, Phase
from tools.packages import unpack_debian
from tools.training import sources

LONGEST_SECONDS, LEAST_WORDS, SNR = 7, 4, 6


def in_a_party(speech: Samples, party: Party, seed: int) -> Samples:
    noise = at_level(party.noise(len(speech), np.random.default_rng(seed)), LEVEL * 10 ** (-SNR / 20))
    return at_level(in_room(speech + noise, party.rooms[seed % len(party.rooms)]), LEVEL)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training.ordinary", description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that training was given")
    share = unpack_debian(parser.parse_args().work / "debian", sources.PACKAGES)
    prompts = sources.prompts(share, sources.ITALIAN_SPEAKER, LONGEST_SECONDS)
    prompts = [(audio, text) for audio, text in prompts if len(text.split()) >= LEAST_WORDS]
    clean = [at_level(np.pad(audio, RATE // 4), LEVEL) for audio, _ in prompts]
    texts, party = [plain_words(text) for _, text in prompts], Party.made_up(clean)
    noisy = [in_a_party(audio, party, seed) for seed, audio in enumerate(clean)]
    grammar, words = Grammar(Phrasebook.load(), Expectation(Phase.ASLEEP)), sum(map(len, texts))
    print(f"{len(texts)} sentences, {words} words")
    for name, kind in {"published": UNTUNED, "tuned": ENGINES["parakeet"]}.items():
        model = fetched_engine(kind, None).model
        for room, clips in {"as recorded": clean, f"{SNR} dB over a party": noisy}.items():
            written = (plain_words(model.listen(audio, grammar).transcript.text) for audio in clips)
            wrong = sum(Levenshtein.distance(got, said) for got, said in zip(written, texts, strict=True))
            print(f"{name}, {room}: {wrong} words wrong ({wrong / words:.1%})", flush=True)


if __name__ == "__main__":
    main()
