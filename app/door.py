"""Gradio brings routes that fetch URLs, or take bodies of any size. Only what its client needs gets in."""

import json
import re

from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from egocontrol.limits import MAX_PROJECT_JSON_BYTES, MAX_UPLOAD_BYTES

_UPLOADS = ("/studio/upload", "/gradio_api/upload")
_CALL = re.compile(r"/gradio_api/(queue/join|call(/v2)?/generate)/?")
_OTHER_POSTS = re.compile(r"/studio/.*|/gradio_api/(upload|cancel|reset)")
_MAX_CALL_BYTES = 2**16


class Door:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path, is_post = scope.get("path", ""), scope.get("method") == "POST"
        answer: ASGIApp
        if is_post and _CALL.fullmatch(path):
            answer = RequestBodyLimitMiddleware(self._call, _MAX_CALL_BYTES)
        elif "://" in path or (is_post and not _OTHER_POSTS.fullmatch(path)):
            answer = PlainTextResponse("Not Found", 404)
        else:
            limit = MAX_UPLOAD_BYTES if path in _UPLOADS else MAX_PROJECT_JSON_BYTES
            answer = RequestBodyLimitMiddleware(self._app, limit)
        await answer(scope, receive, send)

    async def _call(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Gradio would download a file that is given by its URL, before our code could refuse it."""
        body = await Request(scope, receive).body()
        try:
            json.loads(body, object_hook=_refuse_url)
        except ValueError as error:
            return await PlainTextResponse(str(error), 400)(scope, receive, send)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, again, send)


def _refuse_url(fields: dict[str, object]) -> dict[str, object]:
    if "://" in str(fields.get("path")):
        raise ValueError("This server fetches no URLs; upload the file.")
    return fields
