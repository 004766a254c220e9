"""Connects the speaker and a voice to a session."""

from collections.abc import Callable
from contextlib import ExitStack

from gm.audio.samples import Samples
from gm.audio.speaker import Speaker
from gm.loop.inbox import Inbox
from gm.loop.session import Session
from gm.loop.voices import choose_voice
from gm.paths import cache_dir
from gm.problem import Problem
from gm.settings import Settings
from gm.voice.cue_player import Voice

STANDBY_SECONDS = 60.0  # a speaker that has been silent for so long may have switched its amplifier off


def connect_voice(
    session: Session,
    inbox: Inbox,
    settings: Settings,
    stack: ExitStack,
    on_played: Callable[[Samples, float], None] | None = None,
) -> Speaker:
    def on_status(alive: bool) -> None:
        session.screens.sense(speaker=alive)
        session.notice(Problem("audio.speaker_back" if alive else "audio.speaker_lost"), aloud=False, passing=alive)

    speaker = Speaker(inbox.via(on_status), settings.speaker, on_played)
    speaker.start()
    stack.callback(speaker.close)
    engine = choose_voice(settings, inbox.via(lambda problem: session.notice(problem, aloud=False, passing=True)))
    announcer = session.announcer
    on_problem = inbox.via(lambda problem: session.notice(problem, aloud=False))
    voice = Voice(
        engine,
        speaker,
        cache_dir() / "speech",
        inbox.via(announcer.started),
        inbox.via(announcer.finished),
        on_problem,
        pronounce=settings.pronounce,
        wake_after=STANDBY_SECONDS,
    )
    stack.callback(voice.close)
    announcer.use(voice)
    session.screens.sense(speaker=True)
    return speaker
