"""Fits an engine's calibration on a tuning set, and writes it into the package."""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Indel

from gm.audio.files import read_clip
from gm.bench.examples import Example, examples
from gm.bench.fitting import Prior, fit_chances, fit_shares
from gm.bench.party import Party, read_folder
from gm.bench.scenes import Cue
from gm.bench.scoring import wanted_intents
from gm.bench.tuning_scenes import tuning_scenes
from gm.hearing.calibration import Calibration, Weights, with_lead
from gm.hearing.engines import registry
from gm.hearing.evidence import names_in
from gm.hearing.judge import ACCEPT, ASK
from gm.hearing.look import HOPELESS, SURE
from gm.hearing.rivals import Context, Intents
from gm.hearing.weighing import Weighing, weigh
from gm.language.grammar import Grammar
from gm.language.phrasebook import Phrasebook
from gm.language.understanding import Understanding
from gm.loop.choice import fetched_engine
from gm.messages.intents import Call
from gm.soundcheck.labels import read_labels

SLACK = 0.2
"""Seconds by which a window may cut into a clip and still hold it."""
IDLE_WEIGHT = 2
"""A window with nothing for the host counts this often, since an evening has more of them than the tuning set."""
_TRUST = {"lead": 0.4, "merit_0": 1, "shortfall_0": -1, "likeness_0": 1, "surplus_0": -1.5, "vetoed": -2, "earlier": 1}
_TRUST |= {"shortfall_when_clear_0": -2, "agrees_0": 1, "agrees_and_loud_0": 1.5}
_RANKING = {"merit_0": 0.5, "merit_when_clear_0": 0.3, "unlisted": -2, "named_twice": -3, "gaps": -1, "earlier": 0.8}
BELIEVED = Calibration(
    ranking=_RANKING | {"unexplained": -2},
    right=_TRUST | {"unlisted_and_unsure": -2, "unexplained_after_a_name": -2},
    called=_TRUST | {"unexplained_after_a_name": 3},
)
"""Where the weights are held when the examples say little, as they do of what is rare."""
STRENGTH = 1.5
"""How strongly they are held."""
SHARES = (0.55, 0.45, 0.2)
"""The fused weights are held to the first model's, shared so among itself, itself slowed, and the second model."""
FUSED_STRENGTH = 5.0
"""There are more of them, and fewer windows to fit them on."""
ROUNDS = 3
"""How often the tuning set is played, each time in other noise."""
SAME_WORDS = 0.85
HEADING = "# Fitted by `python -m gm.bench.calibrate` on {count} windows. evidence.py says what each name measures.\n"


@dataclass(frozen=True)
class Case:
    example: Example
    context: Context
    cue: Cue | None
    """The clip that the window holds whole."""
    wanted: Intents

    def weighed(self, calibration: Calibration) -> Weighing | None:
        return weigh(self.example.readings, self.context, calibration, self.example.window, self.example.earlier)

    def is_right(self, weighing: Weighing) -> bool:
        if self.cue is None or weighing.best.intents:
            return bool(self.wanted) and weighing.best.intents == self.wanted
        sound = self.context.understanding.sound
        return Indel.normalized_similarity(sound(weighing.best.reading.text), sound(self.cue.clip.text)) >= SAME_WORDS

    def is_half_heard(self, weighing: Weighing) -> bool:
        """A call was made, and the best meaning has something of it. One that left no trace cannot be learnt."""
        calls = [intent for intent in self.wanted if isinstance(intent, Call)]
        outcomes = {intent.outcome for intent in weighing.best.intents if isinstance(intent, Call)}
        names = names_in(weighing.best.reading.text, self.context)
        return any(call.outcome in outcomes or names.intersection(call.players) for call in calls)


def cases(found: Sequence[Example], book: Phrasebook) -> list[Case]:
    """A window with part of a call in it, or with two, is neither right nor wrong, and is left out."""
    understanding, kept = Understanding(book), []
    contexts = {at: Context(understanding, at, Grammar(book, at)) for at in {e.expectation for e in found}}
    for example in found:
        span, context = example.window.span, contexts[example.expectation]
        inside = [cue for cue in example.cues if min(cue.end, span.end) - max(cue.start, span.start) > SLACK]
        if not inside:
            kept.append(Case(example, context, None, ()))
        elif len(inside) == 1 and span.start < inside[0].start + SLACK and inside[0].end < span.end + SLACK:
            clip = inside[0].clip  # an aside that means something when typed is not misheard when it does so aloud
            wanted = context.in_table_order(wanted_intents(clip, understanding)) or context.intents(clip.text)
            kept.append(Case(example, context, inside[0], wanted))
    return kept


def shared_out(first: Calibration) -> Calibration:
    """The first model's weights, shared among all."""

    def shared(weights: Weights) -> Weights:
        own = {name.removesuffix("0"): weight for name, weight in weights.items() if name.endswith("_0")}
        return {**weights, **{f"{name}{at}": own[name] * share for name in own for at, share in enumerate(SHARES)}}

    return Calibration(shared(first.ranking), shared(first.right), shared(first.called))


def fitted(all_cases: Sequence[Case], believed: Calibration, strength: float) -> Calibration:
    """Twice, since the ranking matters only where something may be entered, and the first fit tells where."""
    start = Calibration(defaultdict(float, believed.ranking), believed.right, believed.called)
    rough = _fitted(all_cases, all_cases, start, believed, strength)
    weighed = [(case, weighing) for case in all_cases if (weighing := case.weighed(rough))]
    likely = [case for case, weighing in weighed if rough.chance_right(weighing.trust, share=1) >= ASK]
    return _fitted(likely, all_cases, rough, believed, strength)


def _fitted(
    to_rank: Sequence[Case], all_cases: Sequence[Case], start: Calibration, believed: Calibration, strength: float
) -> Calibration:
    """First the ranking, and then the two chances of whichever meaning it puts first."""
    contests = []
    for case in to_rank:
        if case.wanted and (weighing := case.weighed(start)):
            intents = [meaning.intents for meaning in weighing.meanings]
            if case.wanted in intents:
                contests.append((weighing.ranking, intents.index(case.wanted)))
    ranked = Calibration(fit_shares(contests, Prior(believed.ranking, strength)), believed.right, believed.called)
    weighed = [(case, weighing) for case in all_cases if (weighing := case.weighed(ranked))]
    weighed += [(case, weighing) for case, weighing in weighed if not case.wanted] * (IDLE_WEIGHT - 1)
    rights = [(with_lead(w.trust, w.share_of_best), case.is_right(w)) for case, w in weighed]
    calls = [(with_lead(w.trust, w.share_of_calls), case.is_half_heard(w)) for case, w in weighed]
    right = fit_chances(rights, Prior(believed.right, strength))
    called = fit_chances(calls, Prior(believed.called, strength))
    return Calibration(ranked.ranking, right, called)


def reliability(all_cases: Sequence[Case], believed: Calibration, strength: float, folds: int = 4) -> str:
    """How often the best meaning is right at each stated chance, on windows that were left out of the fit."""
    marks = []
    for held_out in np.array_split(np.arange(len(all_cases)), folds):
        calibration = fitted([*all_cases[: held_out[0]], *all_cases[held_out[-1] + 1 :]], believed, strength)
        for case in all_cases[held_out[0] : held_out[-1] + 1]:
            if weighing := case.weighed(calibration):
                marks.append((weighing.right, case.is_right(weighing)))
    edges, lines = (0, HOPELESS, ASK, 0.9, ACCEPT, SURE, 1.01), []
    for low, high in pairwise(edges):
        band = [right for chance, right in marks if low <= chance < high]
        lines.append(f"  from {low:.3f}: {sum(band)} of {len(band)} right")
    return "\n".join(lines)


def write(calibration: Calibration, path: Path, heading: str) -> None:
    text = heading
    for part, weights in vars(calibration).items():
        text += f"\n[{part}]\n" + "".join(f"{name} = {weights[name]:.3f}\n" for name in sorted(weights))
    path.write_text(text, "utf-8")


def fit_into(path: Path, all_cases: Sequence[Case], believed: Calibration, strength: float) -> None:
    calibration = fitted(all_cases, believed, strength)
    write(calibration, path, HEADING.format(count=len(all_cases)))
    print(f"{path.stem}, {len(all_cases)} windows\n{reliability(all_cases, believed, strength)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", choices=registry.ENGINES)
    parser.add_argument("clips", type=Path, nargs="+", help="folders of labelled clips")
    parser.add_argument("--party", type=Path, required=True, help="a folder with talk/ and noise/")
    parser.add_argument("--cache", type=Path, required=True, help="where the models' output is kept between runs")
    parser.add_argument("--scenes", type=int, help="use only this many")
    parser.add_argument("--fused-only", action="store_true", help="keep the weights of the first model alone")
    parser.add_argument("--threads", type=int)
    args = parser.parse_args()
    book, tier = Phrasebook.load(), registry.ENGINES[args.engine]
    clips = {clip: read_clip(folder / clip.file) for folder in args.clips for clip in read_labels(folder)}
    made_up = Party.made_up(list(clips.values())[:60])
    talk, noises = read_folder(args.party / "talk"), read_folder(args.party / "noise")
    party = Party([*talk, *made_up.talk], [*noises, *made_up.noises[:4]], made_up.rooms)
    scenes = islice(chain.from_iterable(tuning_scenes(clips, party, seed) for seed in range(ROUNDS)), args.scenes)
    found = cases(list(examples(fetched_engine(tier, args.threads), book, scenes, args.cache)), book)
    alone, *together = tier.calibrations
    if not args.fused_only:
        fit_into(alone, [case for case in found if len(case.example.readings) == 1], BELIEVED, STRENGTH)
    believed = shared_out(Calibration.load(alone))
    for path in together:
        fit_into(path, [case for case in found if len(case.example.readings) > 1], believed, FUSED_STRENGTH)


if __name__ == "__main__":
    main()
