"""Long jobs take turns, and run in steps between which they can be watched and cancelled."""

import logging
from collections import deque
from collections.abc import Generator
from threading import Condition, Event, RLock

from egocontrol.errors import InputError
from egocontrol.limits import MAX_WAITING_JOBS
from egocontrol.messages import describe
from egocontrol.records import Record

model_lock = RLock()
"""Held for each step of a network or of the renderer."""
loading = Event()

_line: deque[object] = deque()
_line_moved = Condition()


class Waiting(Record):
    ahead: int
    """How many jobs come first."""


def in_turn[Step](job: Generator[Step]) -> Generator[Step | Waiting]:
    ticket = object()
    with _line_moved:
        if len(_line) > MAX_WAITING_JOBS:
            raise InputError(f"the server is busy with {len(_line)} jobs; try again in a minute")
        _line.append(ticket)
    try:
        while ahead := _place_of(ticket):
            yield Waiting(ahead=ahead)
            with _line_moved:
                _line_moved.wait_for(lambda: _line[0] is ticket, timeout=1)
        yield from job
    finally:
        with _line_moved:
            _line.remove(ticket)
            _line_moved.notify_all()


def _place_of(ticket: object) -> int:
    with _line_moved:
        return _line.index(ticket)


def warm_up(model: str) -> None:
    """Load the model while the first visitor is still choosing."""
    loading.set()
    try:
        with model_lock:
            from egocontrol import pipeline

            pipeline.warm_up(model)
    except Exception as error:  # the first job meets it again, and tells its visitor
        logging.getLogger(__name__).warning("could not load %s: %s", model, describe(error))
    loading.clear()
