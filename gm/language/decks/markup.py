"""What a notes app puts around an action: bullets, numbers, emphasis and quotes."""

import re

from gm.language.overrides import MAX_ACTION

_SIGN = r"""(?:
    [•·◦▪▫■□●○‣\u2043∙➢➤►→☐☑☒✓✔✅\ufe0f\uf0b7]
  | [-+>–—](?!\d)     # but not the minus of "-10 gradi"
  | \*(?!.*\*$)       # but not *italics*
  | \[[ xX]?\]        # a box to tick
)\s*"""
_NUMBER = r"""(?:
    \(?\d+(?P<mark>[.)]|\ [–-]\ )(?!(?<=\.)\d|\s*\d+\s*(?P=mark)(?!(?<=\.)\d))
    # but not "1.5 giri" or "1 - 2 - 3 stella"
  | \d+\t
  | [a-z]\)
)\s*"""
_BULLET = re.compile(rf"(?:{_SIGN})*(?:{_NUMBER})?(?:{_SIGN})*", re.VERBOSE)
_EMPHASIS = re.compile(r"(?<!\w)(\*{1,3}|_{1,2}|`)(\S.*?)\1(?!\w)")
_QUOTED = re.compile(r"""^(?:"([^"]*)"|'(.*)'|“([^“]*)”|«([^«]*)»)[.,;]?$""")
_LONGEST_LINE = 3 * MAX_ACTION


def bare(row: str) -> str:
    """Without its bullet, number, emphasis or quotes."""
    text = _BULLET.sub("", _unemphasised(row), count=1)
    if quoted := _QUOTED.match(text):
        return "".join(filter(None, quoted.groups())).strip()
    return text


def has_bullet(row: str) -> bool:
    """A number with its full stop or bracket counts as one."""
    text = _unemphasised(row)
    return _BULLET.sub("", text, count=1) != text


def _unemphasised(row: str) -> str:
    return _EMPHASIS.sub(r"\2", row.strip()[:_LONGEST_LINE])
