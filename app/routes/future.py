"""Generating."""

from typing import TYPE_CHECKING

from fastapi import APIRouter
from fastapi.responses import StreamingResponse

from egocontrol.app import generation
from egocontrol.app.generation import Progress
from egocontrol.app.jobs import Waiting, in_turn
from egocontrol.app.streaming import streamed
from egocontrol.app.workspace import Visit
from egocontrol.motion.place import place
from egocontrol.motion.timeline import Timeline
from egocontrol.project import ContextChoice, Settings
from egocontrol.records import Record
from egocontrol.scene.obstacles import obstacles

if TYPE_CHECKING:
    from egocontrol.pipeline import Future

router = APIRouter()


class Order(Record):
    context: ContextChoice
    timeline: Timeline
    settings: Settings


@router.post("/generate", response_model=Progress | Waiting)
def generate(order: Order, work: Visit) -> StreamingResponse:
    options, arrangement = work.options(order.context, order.settings), work.arrangement(order.timeline)
    generation.check_page_limits(options.seconds or arrangement.seconds, options.size)
    work.context_path(order.context)

    def plan() -> "Future":
        from egocontrol.pipeline import future

        context = work.context(order.context)
        placed = place(arrangement, context.stance, seconds=options.seconds, obstacles=obstacles(context))
        return future(context, placed, options, shape=work.shape(order.timeline))

    return streamed(in_turn(generation.generate(plan, work, pngs=order.settings.pngs)))
