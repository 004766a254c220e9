"""Parakeet's free transcript, with the time of each stretch of words."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from gm.hearing.engines.onnx_session import Floats
from gm.hearing.engines.parakeet.letter_graph import SPACE, spelt
from gm.hearing.engines.parakeet.network import FRAME_SECONDS, Tokens, Transducer
from gm.hearing.readings import PAUSE, Reading, Transcript, letters
from gm.messages.utterance import Span

TOKENS_PER_FRAME = 5
LIKELY = 6
"""How many tokens of each frame are kept as rivals for a search."""
SKIPPED_STRETCH, SKIPPED_LETTER = 1.5, 0.1
"""What it costs a sentence to leave a stretch of the transcript out, as another talker's."""
LAST_SOUND = 0.24
"""Seconds from a word's last token to its end."""

Doubles = NDArray[np.float64]


@dataclass(frozen=True)
class _Written:
    token: int
    frame: int


class FreeTranscript:
    def __init__(self, network: Transducer, frames: Floats, pieces: Mapping[int, str]) -> None:
        self._pieces = pieces
        self.likely: set[int] = {network.blank}
        """The tokens that hold nearly all of the probability anywhere in the window."""
        self._scores = np.zeros(len(frames))
        stretches = self._split(self._greedy(network, frames))
        chances, durations = network.join(frames + network.predict([()]))
        self._note_likely(chances)
        silence = after_blanks(np.eye(len(frames) + 1, 1), np.arange(len(frames)), chances[:, network.blank], durations)
        readings = tuple(map(self._reading, stretches))
        self.transcript = Transcript(readings, float(self._scores.sum()), float(silence[-1, 0]))
        self.before, self.after = self._skips(stretches)
        """By frame, the probability of all that a sentence leaves out if it begins, or has ended, there."""

    def _greedy(self, network: Transducer, frames: Floats) -> list[_Written]:
        written: list[_Written] = []
        tokens: Tokens = ()
        frame = stuck = 0
        while frame < len(frames):
            chances, durations = network.join(frames[frame] + network.predict([tokens]))
            token, duration = int(chances.argmax()), int(durations.argmax())
            self._scores[frame] += np.log(chances[0, token])
            self._note_likely(chances)
            if token != network.blank:
                written.append(_Written(token, frame))
                tokens += (token,)
            stuck += 1
            if duration or token == network.blank or stuck == TOKENS_PER_FRAME:
                frame, stuck = frame + max(duration, 1), 0
        return written

    def _note_likely(self, chances: Floats) -> None:
        self.likely.update(np.argpartition(chances, -LIKELY, axis=1)[:, -LIKELY:].ravel().tolist())

    def _split(self, written: list[_Written]) -> list[list[_Written]]:
        stretches: list[list[_Written]] = []
        last = -np.inf
        for one in written:
            piece = self._pieces.get(one.token, "<")
            if piece.startswith("<"):
                continue
            paused = (one.frame - last) * FRAME_SECONDS >= PAUSE + LAST_SOUND
            if not stretches or (paused and piece.startswith(SPACE)):
                stretches.append([])
            stretches[-1].append(one)
            if spelt(piece) or piece == SPACE:
                last = one.frame
        return [stretch for stretch in stretches if self._spoken(stretch)]

    def _spoken(self, stretch: list[_Written]) -> list[int]:
        """The frames of its tokens, without punctuation, which comes at any time."""
        return [one.frame for one in stretch if spelt(self._pieces[one.token])]

    def _reading(self, stretch: list[_Written]) -> Reading:
        text = "".join(self._pieces[one.token] for one in stretch).replace(SPACE, " ").strip()
        frames = self._spoken(stretch)
        score = float(self._scores[stretch[0].frame : stretch[-1].frame + 1].sum())
        return Reading(text, score, Span(FRAME_SECONDS * frames[0], FRAME_SECONDS * frames[-1] + LAST_SOUND))

    def _skips(self, stretches: list[list[_Written]]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Only whole stretches can be left out, so no sentence is found in the middle of another."""
        before, after = np.zeros(len(self._scores) + 1), np.zeros(len(self._scores) + 1)
        before[0] = after[-1] = 1
        costs = [SKIPPED_STRETCH + SKIPPED_LETTER * letters(stretch.text) for stretch in self.transcript.stretches]
        for count, (earlier, later) in enumerate(pairwise(stretches), 1):
            ended, began = self._spoken(earlier)[-1], later[0].frame
            before[began - 3] = np.exp(self._scores[: began - 3].sum() - sum(costs[:count]))
            after[ended + 1 : began] = np.exp(self._scores[ended + 1 :].sum() - sum(costs[count:]))
        return before, after


def after_blanks(arrived: Doubles, frames: NDArray[np.int64], blanks: Floats, durations: Floats) -> Doubles:
    """Blanks carry probability on to later frames. One of duration 0 moves by a frame, as in decoding."""
    count = len(arrived)
    moves = np.eye(count)
    lengths = np.maximum(np.arange(durations.shape[1]), 1)
    np.add.at(moves, (np.minimum(frames[:, None] + lengths, count - 1), frames[:, None]), -blanks[:, None] * durations)
    return np.asarray(np.linalg.solve(moves, arrived), np.float64)
