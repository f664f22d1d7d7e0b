"""How long an edit takes to be baked and packed for the page, against making one preset of that length."""

import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from egocontrol.app.routes.motion import Staging, bake
from egocontrol.app.store import Store
from egocontrol.app.workspace import Offer, Workspace
from egocontrol.motion.formats import write_motion
from egocontrol.motion.presets import preset
from egocontrol.motion.timeline import Clip, Key, Preset, Recording, Timeline
from egocontrol.motion.timeline.poses import pose_library
from egocontrol.project import ContextChoice


def milliseconds(work: Callable[[float], object]) -> float:
    """CPU time. Each run gets another small number, so that no edit repeats an earlier one."""
    times = []
    for run in range(6):
        started = time.process_time()
        work(run / 1000)
        times.append(time.process_time() - started)
    return 1000 * median(times[1:])


def main(work: Workspace) -> None:
    def baked(clips: list[Clip], moved: float = 0) -> str:
        poses = zip(count(1 + moved), list(pose_library().values())[-4:])
        timeline = Timeline(clips=clips, keys=[Key(time=second, **dict(pose)) for second, pose in poses])
        staging = Staging(context=ContextChoice(source="wine-room"), timeline=timeline, seconds=None)
        return bake(staging, work).model_dump_json()

    def presets(*ends: float, speed: float = 1) -> list[Clip]:
        settings = zip(("walk", "turn-left", "wave"), ends, (speed, 1, 1), strict=False)
        return [Clip(source=Preset(name=name), end=end, speed=own) for name, end, own in settings]

    file, path = work.new("capture.npz")
    write_motion(preset("look-around", 600).resample(60), path)
    capture = Recording(file=file)
    unit = milliseconds(lambda _: preset("walk", 8))
    for name, edit in {
        "8 s, a key moved": lambda step: baked(presets(8), step),
        "8 s, a recording trimmed": lambda step: baked([Clip(source=capture, start=step, end=8)]),
        "8 s, the last of three presets trimmed": lambda step: baked(presets(2, 3, 3 - step)),
        "8 s, the first of them retimed": lambda step: baked(presets(2, 3, 3, speed=1 + step)),
        "10 min, a key moved": lambda step: baked([Clip(source=capture)], step),
        "10 min, trimmed": lambda step: baked([Clip(source=capture, start=step)]),
    }.items():
        taken = milliseconds(edit)
        print(f"{name:40} {taken:6.0f} ms {taken / unit:6.1f} presets")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Workspace(Offer(Store(Path(folder)), {}), "benchmark"))
