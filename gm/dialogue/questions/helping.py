"""For whoever is lost: what can be said, what to do now, and what the rules are."""

from collections.abc import Iterable

from gm.dialogue.core.describing import action_line, action_lines, colour_name, duel_line, tokens_line
from gm.dialogue.core.phases import AWAKE, UNDER_WAY
from gm.dialogue.core.routing import Handlers, handles
from gm.dialogue.core.state import State
from gm.dialogue.core.steps import Do, Say, Steps, say
from gm.dialogue.questions.hints import hints
from gm.messages.expectation import Phase
from gm.messages.intents import Command, Query
from gm.messages.line import Line, line
from gm.messages.topics import RULE, Topic
from gm.rules.games import MIN_PLAYERS
from gm.rules.outcome import VALUES

_DIFFER_FOR_TWO = ("worth", "discard", "pairs", "refuse", "end", "summary", "tokens", "mistake")
_OUTSIDE_LESSON = tuple(phase for phase in AWAKE if phase is not Phase.TEACHING)
_STRENGTHS = ((3, "low"), (7, "middle"), (10, "high"))  # up to which value


class Helping(Handlers):
    @handles(Query)
    def rule(self, query: Query) -> Steps:
        """Every topic but the rules has a handler of its own."""
        rule, players = query.topic.removeprefix(RULE), len(self.state.players)
        if rule == "setup" and players >= MIN_PLAYERS:
            yield say(tokens_line(players), line("rules.cards"))
        elif rule in _DIFFER_FOR_TWO and players == 2:
            yield say(line(f"rules.{rule}_duo"))
        else:
            yield say(line(f"rules.{rule}"))

    @handles(Command.TEACH, during=UNDER_WAY)
    def summary(self, _: Command) -> Steps:
        return self.rule(Query(f"{RULE}summary"))

    @handles(Topic.HELP)
    def help(self, _: Query) -> Steps:
        yield say(line("answers.help", hints=quoted(hints(self.state))))

    @handles(Topic.WHAT_NOW)
    def lost(self, query: Query) -> Steps:
        if query.colour or query.number:
            yield from self.card(query)
        elif self.state.question:
            yield Do.REPEAT_QUESTION
        else:
            yield Say(what_now(self.state))

    @handles(Topic.PRESENCE)
    def present(self, _: Query) -> Steps:
        state = self.state
        if state.question or state.phase is Phase.PLAYING:
            yield say(line("attention.present"))
            yield Do.REPEAT_QUESTION
        else:
            yield say(line("attention.present"), *what_now(state, brief=True))

    @handles(Topic.IDENTITY, Topic.THANKS, Topic.PRIVACY)
    def about_itself(self, query: Query) -> Steps:
        yield say(line(f"answers.{query.topic}"))

    @handles(Topic.CARD)
    def card(self, query: Query) -> Steps:
        state, colour, value = self.state, query.colour, query.number
        if value is not None and value not in VALUES:
            yield say(line("play.bad_value"))
            return
        lines = [line("rules.card")] if not (colour and value) else []
        if colour and state.actions:
            lines.append(action_line(state, colour))
        elif colour:
            lines.append(line("help.action_to_come", colour=colour_name(colour)))
        elif state.actions:
            lines += action_lines(state)
        if value:
            strength = next(name for highest, name in _STRENGTHS if value <= highest)
            lines += [line(f"help.strength_{strength}"), line("help.keep_it_secret")]
        yield Say(lines)

    @handles(Topic.EXAMPLE, during=_OUTSIDE_LESSON)
    def example(self, _: Query) -> Steps:
        yield say(line("teach.example_level"), line(f"teach.example_outcomes{duo_suffix(self.state)}"))

    @handles(Topic.SIMPLER, during=_OUTSIDE_LESSON)
    def simpler(self, query: Query) -> Steps:
        if self.state.phase is Phase.PLAYING and not self.state.question:
            return [say(line("teach.simple_level"), line(f"teach.simple_offer{duo_suffix(self.state)}"))]
        return self.lost(query)

    @handles(Command.REPEAT, during=_OUTSIDE_LESSON)
    def repeat(self, _: Command) -> Steps:
        yield Do.REPEAT


def duo_suffix(state: State) -> str:
    return "_duo" if len(state.players) == 2 else ""


def quoted(lines: Iterable[Line]) -> tuple[Line, ...]:
    return tuple(line("answers.quoted", hint=hint) for hint in lines)


def what_now(state: State, *, brief: bool = False) -> list[Line]:
    if state.phase is Phase.PLAYING:
        return [line(f"help.playing{duo_suffix(state)}", names=state.names[:2])]
    if state.phase is Phase.TIE and not brief:
        return [duel_line(state), line("help.tie")]
    return [line(f"help.{state.phase}")]
