"""The running transcript: one readable line for each report that people care about."""

from gm.language.phrasebook import Phrasebook
from gm.ui.report import Report


def transcribe(report: Report, book: Phrasebook) -> str | None:
    match report:
        case {"type": "said", "text": text}:
            return book.text("transcript.said", text=text)
        case {"type": "heard", "text": text, "understood": True}:
            return book.text("transcript.heard", text=text)
        case {"type": "heard", "text": text, "typed": True}:
            return book.text("transcript.ignored", text=text)
        case {"type": "match", "players": players, "outcome": outcome}:
            return book.text(f"transcript.{outcome}", names=tuple(players))
        case {"type": "tick"}:
            return book.text("transcript.tick")
        case {"type": "notice", "text": text}:
            return book.text("transcript.notice", text=text)
        case {"type": "web", "url": url}:
            return book.text("transcript.web", url=url)
        case {"type": "wyoming", "uri": uri}:
            return book.text("transcript.wyoming", uri=uri)
        case {"type": "listening", "engine": engine}:
            return book.text("transcript.listening", engine=engine)
        case {"type": "summary", "bene": bene, "male": male, "lid": lid, "scores": scores} if bene or male or lid:
            if len(scores) == 2:
                return book.text("transcript.lid", lid=str(lid))
            ranked = sorted(scores.items(), key=lambda score: -score[1])
            return book.text("transcript.scores", scores=", ".join(f"{name} {points}" for name, points in ranked))
    return None
