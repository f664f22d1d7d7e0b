"""Whatever goes wrong reaches the page as one line."""

import logging

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from egocontrol.errors import InputError
from egocontrol.messages import describe
from egocontrol.records import Record, Stored, first_fault


class MissingFile(InputError):
    """The server was restarted, or cleared its disk. The browser has the file, and sends it again."""

    def __init__(self, file: Stored) -> None:
        super().__init__(f"{file.name} is not on the server; add it again")
        self.file = file


class Failure(Record):
    error: str
    missing: Stored | None = None


def explain(error: Exception) -> str:
    """A fault of ours goes to the log: its details are not for visitors."""
    if isinstance(error, InputError):
        return describe(error)
    if isinstance(error, RequestValidationError):
        return first_fault(error.errors()).removeprefix("body.")
    logging.getLogger(__name__).error("a request failed", exc_info=error)
    return f"the server failed with {type(error).__name__}; its log has the details"


def failure(error: Exception) -> Failure:
    return Failure(error=explain(error), missing=error.file if isinstance(error, MissingFile) else None)


def answer_failure(_: Request, error: Exception) -> JSONResponse:
    """Bad input is an answer like any other, so that the browser's console keeps to real faults."""
    is_ours = not isinstance(error, InputError | RequestValidationError)
    return JSONResponse(failure(error).model_dump(), 500 if is_ours else 200)
