"""Fits an engine's calibration on the tuning set, and writes it into the package."""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, islice, pairwise
from pathlib import Path

from gm.audio.files import read_clip
from gm.bench.party import Party, read_folder
from gm.hearing.calibration import Calibration
from gm.hearing.engines.registry import ENGINES
from gm.hearing.judge import LIKELY, POSSIBLE, SURE
from gm.language.phrasebook import Phrasebook
from gm.loop.choice import fetched_engine
from gm.soundcheck.labels import read_labels
from tools.calibration.cases import Case, cases
from tools.calibration.examples import examples
from tools.calibration.fitting import Prior, fit_chances, fit_shares
from tools.calibration.scenes import tuning_scenes
from tools.clips import splice, synth

BELIEVED = Calibration(
    ranking={"score": 0.5, "score_when_loud": 0.5, "players": 1, "rare_players": 1, "rare_names": -1, "earlier": 0.5}
    | {"letters": 1.5, "unlisted_when_clear": -1, "unlisted_when_unclear": -3},
    trust={
        "score": 1,
        "clear": 2,
        "beaten": -5,
        "unwritten": -1,
        "unlike": -2,
        "unlisted_call": -1,
        "prompted": -1,
        "written_as_a_call": 1,
        "faint": -1.8,
        "expected": 2,
        "unexplained": -8,
        "rise_of_a_syllable": 1,
        "earlier": 1,
    },
)
"""Where the weights are held when the examples say little, as they do of what is rare."""
STRENGTH = 0.5
"""How strongly they are held."""
RANKING = Prior(BELIEVED.ranking, STRENGTH, firm=frozenset({"earlier", "letters"}))
"""A first try counts half towards its repeat. The tuning set has few, and nobody in it repeats when asked.

Noise drowns syllables and adds none, so a longer sentence gets a credit. A larger one would overrule a better score.
"""
TRUST = Prior(BELIEVED.trust, STRENGTH, firm=frozenset({"faint"}))
"""In the tuning set, nobody far away says a command by chance. At home somebody does."""
ROUNDS = 3
"""How often the tuning set is played, each time in other noise."""
UNTUNED_LIFT = 7.0
"""Decibels by which the speakers are louder for a model that was not tuned. Its hard decisions lie so much higher."""
FOLDS = 4
HEADING = "# Fitted by `python -m tools.calibration` on {count} sentences. features.py says what each name measures.\n"


def fitted(all_cases: Sequence[Case]) -> Calibration:
    """First the ranking, and then the trust in whichever sentence it puts first."""
    start = Calibration(defaultdict(float, BELIEVED.ranking), defaultdict(float))
    contests = [contest for case in all_cases if (one := case.weighed(start)) and (contest := case.contest(one))]
    ranked = Calibration(fit_shares(contests, RANKING), start.trust)
    weighed = [(case, weighing) for case in all_cases if (weighing := case.weighed(ranked)) and weighing.best.intents]
    marked = [(weighing.features, any(map(case.is_right, weighing.rivals))) for case, weighing in weighed]
    return Calibration(ranked.ranking, fit_chances(marked, TRUST))


def reliability(all_cases: Sequence[Case]) -> str:
    """How often the best meaning is right at each stated chance, on sentences that were left out of the fit."""
    marks = []
    for fold in range(FOLDS):
        first, last = (len(all_cases) * edge // FOLDS for edge in (fold, fold + 1))
        calibration = fitted([*all_cases[:first], *all_cases[last:]])
        for case in all_cases[first:last]:
            if (weighing := case.weighed(calibration)) and weighing.best.intents:
                marks.append((weighing.right, case.is_right(weighing.best)))
    lines = []
    for low, high in pairwise((0, POSSIBLE, LIKELY, 0.9, SURE, 0.99, 1.01)):
        band = [right for chance, right in marks if low <= chance < high]
        lines.append(f"from {low:.2f}: {sum(band)} of {len(band)} right")
    return "\n".join(lines)


def write(calibration: Calibration, path: Path, heading: str) -> None:
    text = heading
    for part, weights in vars(calibration).items():
        text += f"\n[{part}]\n" + "".join(f"{name} = {weights[name]:.2f}\n" for name in sorted(weights))
    path.write_text(text, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.calibration", description=__doc__)
    parser.add_argument("engine", choices=ENGINES)
    parser.add_argument("work", type=Path, help="where the tuning set is made, and the model's output is kept")
    parser.add_argument("--scenes", type=int, help="use only this many")
    parser.add_argument("--threads", type=int)
    args = parser.parse_args()
    book, kind = Phrasebook.load(), ENGINES[args.engine]
    recorded = splice.recorded_set(args.work)
    folders = [synth.spoken_set("tune", args.work), synth.spoken_set("near_misses", args.work), recorded / "clips"]
    clips = {clip: read_clip(folder / clip.file) for folder in folders for clip in read_labels(folder)}
    made_up = Party.made_up(list(clips.values())[:60])
    talk, noises = read_folder(recorded / "talk"), read_folder(recorded / "noise")
    party = Party([*talk, *made_up.talk], [*noises, *made_up.noises[:4]], made_up.rooms)
    engine = fetched_engine(kind, args.threads)
    lift = 0 if engine.model.knows_the_party else UNTUNED_LIFT
    scenes = chain.from_iterable(tuning_scenes(clips, party, seed, lift) for seed in range(ROUNDS))
    found = cases(examples(engine, book, islice(scenes, args.scenes), args.work / "heard" / kind.name), book)
    write(fitted(found), kind.calibration, HEADING.format(count=len(found)))
    print(reliability(found))


if __name__ == "__main__":
    main()
