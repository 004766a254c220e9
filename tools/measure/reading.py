"""Prints the processor time that reading one typed sentence takes in mid-game, for a file with one on each line.

python -m tools.measure.reading SENTENCES.txt
"""

import sys
import time
from pathlib import Path
from statistics import mean, quantiles

from gm.language.phrasebook import Phrasebook
from gm.language.understanding import Understanding
from gm.messages.expectation import Expectation, Phase
from gm.rules.events import Player

PLAYERS = ("Anna", "Marco", "Giulia", "Davide", "Chiara", "Stefano")
MOST = 3000  # sentences


def main(path: Path) -> None:
    understanding = Understanding(Phrasebook.load())
    expected = Expectation(Phase.PLAYING, tuple(map(Player, PLAYERS)))
    sentences = list(dict.fromkeys(path.read_text("utf-8").splitlines()))[:MOST]  # a repeated one is remembered
    understanding.read(f"{PLAYERS[0]}, T-Rex", expected)  # the first reading compiles the phrases
    times = []
    for sentence in sentences:
        start = time.process_time()
        understanding.read(sentence, expected)
        times.append(1000 * (time.process_time() - start))
    print(f"{len(times)} sentences: {mean(times):.1f} ms each, and 95% within {quantiles(times, n=20)[-1]:.1f} ms")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
