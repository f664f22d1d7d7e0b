"""The page's files and routes, on a Gradio server."""

from pathlib import Path

import gradio as gr
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from egocontrol.app.api import add_api
from egocontrol.app.failures import answer_failure
from egocontrol.app.routes import catalog, compare, files, future, motion, scene
from egocontrol.app.store import UploadGate
from egocontrol.app.workspace import Offer
from egocontrol.errors import InputError

ROUTERS = (catalog.router, files.router, scene.router, motion.router, future.router, compare.router)
OPENING = Path(__file__).with_name("opening.egoproj")
"""The finished example that a newcomer sees."""
_BUNDLE = Path(__file__).parent / "editor" / "bundle"


def build_page(offer: Offer) -> gr.Server:
    app = gr.Server(title="EgoControl Studio", docs_url=None, redoc_url=None, openapi_url=None)
    app.state.offer = offer
    app.add_middleware(UploadGate, offer.store)
    for error in (InputError, RequestValidationError, Exception):
        app.add_exception_handler(error, answer_failure)
    for router in ROUTERS:
        app.include_router(router, prefix="/studio")
    app.mount("/bundle", StaticFiles(directory=_BUNDLE))
    app.mount("/samples", StaticFiles(directory=catalog.SAMPLE_MOTIONS))
    fresh = {"Cache-Control": "no-cache"}
    app.add_route("/", lambda _: FileResponse(_BUNDLE / "index.html", headers=fresh))
    app.add_route("/opening.egoproj", lambda _: FileResponse(OPENING, headers=fresh))
    add_api(app, offer)
    return app
