"""The lines of text under each panel. Whatever they quote stays text."""

import logging
from html import escape

from egocontrol.errors import InputError
from egocontrol.messages import describe


def note(text: str = "") -> str:
    return f'<p class="note" role="status">{escape(text)}</p>'


def lines(texts: list[str]) -> str:
    return "".join(f'<p class="note">{escape(text)}</p>' for text in texts)


def progress(text: str, share: float) -> str:
    return f'<div class="bar"><div style="width: {share:.0%}"></div></div>{note(text)}'


def problem(error: Exception) -> str:
    return f'<p class="note problem" role="alert">{escape(explain(error))}</p>'


def explain(error: Exception) -> str:
    """A fault of ours goes to the log: its details are not for visitors."""
    if isinstance(error, InputError):
        return describe(error)
    logging.getLogger(__name__).error("a request failed", exc_info=error)
    return f"the server failed with {type(error).__name__}; its log has the details"
