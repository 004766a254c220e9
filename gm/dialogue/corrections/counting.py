"""The real tokens win: the table says what is left in a pile, or ends the game where it stands."""

from gm.dialogue.core.phases import FINISHED, RUNNING
from gm.dialogue.core.progress import announce
from gm.dialogue.core.routing import Handlers, handles
from gm.dialogue.core.steps import Handle, Record, Steps, confirm, refuse, say
from gm.messages.expectation import BEFORE_GAME, IN_GAME, Phase
from gm.messages.intents import Command, PileCount
from gm.messages.line import Line, line
from gm.messages.risk import Risk
from gm.rules.events import Counted, Ended, Pile
from gm.rules.games import DUO_TOKENS, DuoGame, Game
from gm.rules.judging import pile_size


class Counting(Handlers):
    @handles(PileCount, during=IN_GAME)
    def count(self, count: PileCount) -> Steps:
        game, pile, left = self.state.game, count.pile, count.left
        if isinstance(game, DuoGame):
            pile, left = Pile.BENE, DUO_TOKENS - left if count.in_lid else left
        if left == 0 and game.over:
            yield refuse(line("piles.already_over"))
        elif left == 0 and not (game.ending.empty_piles or isinstance(game, DuoGame)):
            yield refuse(line("piles.outlasted"))
        elif left == 0:
            event = Counted(pile, 0) if pile else Ended()
            empty = line(f"piles.empty_{pile or 'one'}")
            yield confirm(
                empty, self._end_question(), yes=lambda: self._end(event), risk=Risk.ENDS, needed=self._running
            )
        elif pile is None:
            yield confirm(
                line("piles.ask_which"),
                yes=lambda: self.count(PileCount(Pile.BENE, left)),
                no=lambda: self.count(PileCount(Pile.MALE, left)),
            )
        elif not 0 <= left <= pile_size(game, pile):
            yield refuse(line(f"piles.out_of_range_{pile}", size=pile_size(game, pile)))
        elif left == _left(game, pile):
            yield say(line("piles.agreed"))
        else:
            change = line(f"piles.change_{pile}", old=_left(game, pile), new=left)
            if isinstance(game, DuoGame):
                change = line("points.lid", old=game.lid, new=DUO_TOKENS - left)
            yield confirm(
                change,
                line("points.ask"),
                yes=lambda: self._enter(Counted(pile, left)),
                risk=Risk.GAME,
                takes_okay=True,
                topic=(PileCount, pile),
            )

    @handles(Command.END_NOW, during=RUNNING)
    def end_now(self, _: Command) -> Steps:
        if not self.state.scoring:
            yield Handle(Command.QUIT)
            return
        yield confirm(
            self._end_question(),
            yes=lambda: self._end(Ended()),
            no=lambda: [say(line("piles.not_ending"))],
            risk=Risk.ENDS,
            needed=self._running,
        )

    @handles(Command.END_NOW, during=[Phase.TIE])
    def end_tie(self, _: Command) -> Steps:
        question = line("piles.ask_share", names=self.state.party.leaders)
        yield confirm(question, yes=lambda: [Handle(Command.SHARE)], risk=Risk.ENDS)

    @handles(Command.END_NOW, during=(*BEFORE_GAME, *FINISHED))
    def end_evening(self, _: Command) -> Steps:
        yield Handle(Command.QUIT)

    def _running(self) -> bool:
        return self.state.phase in RUNNING

    def _end_question(self) -> Line:
        return line("piles.ask_end_duo" if isinstance(self.state.game, DuoGame) else "piles.ask_end")

    def _end(self, event: Counted | Ended) -> Steps:
        yield Record(event)
        yield from announce(self._current, line("piles.ended"), confirmed=True)

    def _enter(self, count: Counted) -> Steps:
        yield Record(count)
        game = self.state.game
        said = line("duo.corrected", lid=game.lid) if isinstance(game, DuoGame) else line("piles.counted")
        yield from announce(self._current, said)


def _left(game: Game, pile: Pile) -> int:
    return game.bene if pile is Pile.BENE else game.male
