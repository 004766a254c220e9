"""The listener's states and every move between them.

The listener never waits for silence. It gives the model windows that end now, and the model's words tell where a
sentence begins and ends. Loudness only makes a look come sooner: a dip after something that stood out prompts one.

    SCANNING   The last window had no words. The next overlaps it, since a call may have begun at its very end.
    FOLLOWING  Words were going on as the last window ended. The next opens before the first of them.
    WAITING    A sentence has ended. It is reported once no word has followed it for long enough.
"""

from enum import Enum, auto


class State(Enum):
    SCANNING = auto()
    FOLLOWING = auto()
    WAITING = auto()


class Event(Enum):
    NO_WORDS = auto()
    WORDS_GO_ON = auto()
    WORDS_ENDED = auto()
    PAUSE_OVER = auto()
    TOO_LONG = auto()
    """The window cannot grow any further."""
    AUDIO_ENDED = auto()
    AUDIO_LOST = auto()
    OTHER_SENTENCES = auto()
    """The host expects something else, so the last look was weighed against the wrong sentences."""


class Action(Enum):
    NOTHING = auto()
    SLIDE = auto()
    """Forget the look, and open the next window shortly before now."""
    HOLD = auto()
    """Open the next window before the look's first word."""
    REPORT = auto()
    """Tell the host, and open the next window after the sentence."""
    LOOK_AGAIN = auto()


MOVES: dict[State, dict[Event, tuple[State, Action]]] = {
    State.SCANNING: {
        Event.NO_WORDS:        (State.SCANNING,  Action.SLIDE),
        Event.WORDS_GO_ON:     (State.FOLLOWING, Action.HOLD),
        Event.WORDS_ENDED:     (State.WAITING,   Action.HOLD),
        Event.TOO_LONG:        (State.SCANNING,  Action.REPORT),
        Event.AUDIO_ENDED:     (State.SCANNING,  Action.NOTHING),
        Event.AUDIO_LOST:      (State.SCANNING,  Action.NOTHING),
        Event.OTHER_SENTENCES: (State.SCANNING,  Action.NOTHING),
    },
    State.FOLLOWING: {
        Event.NO_WORDS:        (State.SCANNING,  Action.SLIDE),
        Event.WORDS_GO_ON:     (State.FOLLOWING, Action.HOLD),
        Event.WORDS_ENDED:     (State.WAITING,   Action.HOLD),
        Event.TOO_LONG:        (State.SCANNING,  Action.REPORT),
        Event.AUDIO_ENDED:     (State.SCANNING,  Action.REPORT),
        Event.AUDIO_LOST:      (State.SCANNING,  Action.SLIDE),
        Event.OTHER_SENTENCES: (State.FOLLOWING, Action.NOTHING),
    },
    State.WAITING: {
        Event.NO_WORDS:        (State.SCANNING,  Action.SLIDE),
        Event.WORDS_GO_ON:     (State.FOLLOWING, Action.HOLD),
        Event.WORDS_ENDED:     (State.WAITING,   Action.HOLD),
        Event.PAUSE_OVER:      (State.SCANNING,  Action.REPORT),
        Event.TOO_LONG:        (State.SCANNING,  Action.REPORT),
        Event.AUDIO_ENDED:     (State.SCANNING,  Action.REPORT),
        Event.AUDIO_LOST:      (State.SCANNING,  Action.SLIDE),
        Event.OTHER_SENTENCES: (State.FOLLOWING, Action.LOOK_AGAIN),
    },
}  # fmt: skip

LOOK_EVERY = {State.SCANNING: 1.5, State.FOLLOWING: 0.8}
"""Seconds between looks when no dip prompts one. While WAITING, the look comes when the pause would be over."""
