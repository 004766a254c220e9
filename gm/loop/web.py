"""Connects the web scoreboard to a session, at the start or when the table asks for its phones."""

import operator
from typing import TYPE_CHECKING

from gm import paths
from gm.loop.inbox import Inbox
from gm.loop.session import Session
from gm.problem import Problem

if TYPE_CHECKING:
    from gm.ui.web.server import WebBoard


class Web:
    def __init__(self, session: Session, inbox: Inbox, port: int) -> None:
        self._session, self._inbox, self._port = session, inbox, port
        self.board: WebBoard | None = None

    def serve(self, *, lan: bool) -> None:
        from gm.ui.web.pairing import FILE_NAME
        from gm.ui.web.server import WebBoard

        def announce(url: str) -> None:
            session.tell({"type": "web", "url": url})
            if code := board.qr():
                session.screens.note(code)

        session = self._session
        board = WebBoard(session.book, session.submit, self._port, lan, self._inbox.via(operator.call))
        board.on_new_address, board.last_reply = announce, lambda: session.reply
        board.keep_token_in(
            paths.data_dir() / FILE_NAME, lambda fault: session.notice(fault, aloud=False, passing=True)
        )
        url = board.start()
        self.board = board
        session.screens.add_viewer(board.show)
        announce(url)

    def set_phones(self, connected: bool) -> None:
        if self.board:
            self.board.set_lan(connected)
        elif connected:
            try:
                self.serve(lan=True)
            except Problem as problem:
                self._session.notice(problem)

    def close(self) -> None:
        if self.board:
            self.board.close(returning=self._inbox.returning)
