"""BVH reading against pybvh, in CPU time. With --long, also the memory that 20 minutes of MVNX take."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import numba  # noqa: F401 (loaded, as it is wherever frames are drawn, so the compiled scanner is used)
import pybvh

from egocontrol.motion.formats import bvh, read_motion, write_motion
from egocontrol.motion.presets import preset

MINUTES, RATE = 20, 240
# As in MVN's own export, most of a frame is channels that are not needed.
SKIPPED = "".join(
    f"<{name}>{'0.123456 ' * 69}</{name}>\n"
    for name in ("velocity", "acceleration", "angularVelocity", "angularAcceleration", "jointAngle")
)
RACES = {
    "hierarchy and channels": (bvh.parse, pybvh.read_bvh_file),
    "joint positions, ours retargeted too": (read_motion, lambda f: pybvh.read_bvh_file(f).joint_positions()),
}


def best(read: Callable[[Path], object], path: Path) -> float:
    def once() -> float:
        start = time.process_time()
        read(path)
        return time.process_time() - start

    return min(once() for _ in range(7))


def compare_bvh(folder: Path) -> None:
    write_motion(preset("walk", 60).resample(120), path := folder / "walk.bvh")
    for name, readers in RACES.items():
        ours, theirs = (best(read, path) for read in readers)
        print(f"{name}: {ours * 1e3:.0f} ms, {theirs / ours:.1f} times as fast as pybvh")


def long_mvnx(folder: Path) -> None:
    write_motion(preset("idle", 1).resample(RATE)[:RATE], path := folder / "long.mvnx")
    text = path.read_text()
    start, end = text.index('<frame time="0" index'), text.index("</frames>")
    second = text[start:end].replace("</frame>", SKIPPED + "</frame>")
    with path.open("w") as file:
        file.writelines([text[:start], *[second] * 60 * MINUTES, text[end:]])
    command = [Path(sys.executable).with_name("egocontrol"), "convert", path, folder / "long.npz"]
    _, _, used = os.wait4(subprocess.Popen(command).pid, 0)
    peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"{path.stat().st_size / 1e9:.1f} GB of MVNX: {peak / 1e6:.0f} MB at most, {used.ru_utime:.0f} s")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        compare_bvh(Path(scratch))
        if "--long" in sys.argv:
            long_mvnx(Path(scratch))
