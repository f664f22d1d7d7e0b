"""A long job's progress, as server-sent events. Closing the connection cancels it."""

from collections.abc import AsyncIterator, Generator

from fastapi.responses import StreamingResponse
from starlette.concurrency import iterate_in_threadpool
from starlette.types import Receive, Scope, Send

from egocontrol.app.failures import failure
from egocontrol.records import Record


def streamed(steps: Generator[Record]) -> StreamingResponse:
    return _Events(steps)


class _Events(StreamingResponse):
    def __init__(self, steps: Generator[Record]) -> None:
        self._steps = steps
        super().__init__(self._events(), media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            self._steps.close()

    async def _events(self) -> AsyncIterator[str]:
        try:
            async for step in iterate_in_threadpool(self._steps):
                yield _event(step)
        except Exception as error:
            yield _event(failure(error))


def _event(record: Record) -> str:
    return f"data: {record.model_dump_json()}\n\n"
