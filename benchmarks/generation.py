"""The time and memory that a future takes at 480 px, with encoding, once the model is loaded.

Usage: python benchmarks/generation.py [CONTEXT...]
"""

import resource
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import egocontrol
from egocontrol.pipeline import warm_up

CASES = (("reach-right", 2), ("turn-left", 2), ("walk", 2), ("walk", 8))


def timed(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def save(context: str, motion: str, seconds: float, out: Path) -> None:
    egocontrol.generate(context, motion, seconds=seconds).save(out)


if __name__ == "__main__":
    warm_up()
    with TemporaryDirectory() as scratch:
        out = Path(scratch, "future.mp4")
        for context in sys.argv[1:] or ["mountain-path", "kitchen"]:
            print(f"{context}: read and analysed in {timed(egocontrol.generate, context, 'idle'):.1f} s")
            for motion, seconds in CASES:
                took = timed(save, context, motion, seconds, out)
                print(
                    f"  {motion}, {seconds} s: {took:.1f} s, {seconds / took:.1f} times as fast as it plays"
                )
        command = [
            Path(sys.executable).with_name("egocontrol"),
            "generate",
            context,
            "turn-left",
            "--out",
            out,
        ]
        print(f"a new process, turn-left, 2 s: {timed(subprocess.check_output, command):.1f} s")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"memory at most: {peak / 1e9:.1f} GB")
