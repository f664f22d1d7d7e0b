"""Remakes the finished example on which the page opens: `python -m egocontrol.app.opening`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from egocontrol.app.page import OPENING
from egocontrol.app.routes.catalog import OPENING_TAKE
from egocontrol.motion.timeline import Arrangement, Clip, Preset, Timeline
from egocontrol.options import Options
from egocontrol.pipeline import render
from egocontrol.project import ContextChoice, Project, Settings, Take, write_project
from egocontrol.records import Stored
from egocontrol.request import check_request

_EXAMPLE = "wine-room"
_TIMELINE = Timeline(
    clips=(Clip(source=Preset(name="walk"), end=1.5), Clip(source=Preset(name="reach-right"), end=2.5))
)


def write_opening(path: Path) -> None:
    context, video = ContextChoice(source=_EXAMPLE), Stored.new("future.mp4")
    take = Take(
        id=OPENING_TAKE,
        title="Walk, Reach right",
        video=video,
        context=context,
        timeline=_TIMELINE,
        settings=Settings(),
    )
    with TemporaryDirectory() as folder:
        request = check_request(_EXAMPLE, Arrangement(_TIMELINE, {}), Options())
        render(request).save(made := Path(folder, video.name))
        write_project(Project(context=context, timeline=_TIMELINE, takes=(take,)), lambda _: made, path)


if __name__ == "__main__":
    write_opening(OPENING)
