"""A file as people save it gives the same motion. A damaged one gives a motion or a one-line message."""

import re
import sys
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from motions import assert_same, dance, read, refused
from rigs import animate, bvh_text, glb_bytes, gltf_parts

from egocontrol.errors import InputError
from egocontrol.motion.formats import read_motion
from egocontrol.motion.formats.scan import scan

seeded = settings(derandomize=True, deadline=None, max_examples=60)
HABITS = {
    "a BOM": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "blank lines": lambda text: "\n" + text.replace("\n", " \n\n") + "\n\n",
    "no last newline": str.rstrip,
    "decimal commas": lambda text: re.sub(r"(?<=\d)\.(?=\d\d)", ",", text),
    "lower case": str.lower,
    "a wrong frame count": lambda text: text.replace("Frames: 40", "Frames: 900"),
    "namespace prefixes": lambda text: re.sub(r"<(/?)(?=\w)", r"<\1ns0:", text),
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("ending", [".bvh", ".mvnx", ".txt"])
def test_habits_change_nothing(ending, habit, exported, save):
    path = exported(ending)
    untidy = read_motion(save(HABITS[habit](path.read_text())))
    assert_same(untidy.body(), read_motion(path).body())


def test_bvh_reads_alike_without_the_compiled_scanner(exported, save, monkeypatch):
    path = save(HABITS["decimal commas"](HABITS["CRLF"](exported(".bvh").read_text())))
    monkeypatch.delitem(sys.modules, "numba")
    assert_same(read(path), dance())


def test_a_bad_bvh_row_is_named(exported, save):
    text = exported(".bvh").read_text().rstrip()
    last = text.count("\n") + 1
    refused(save(text.rpartition(" ")[0]), f"line {last} has 71 values, not 72")
    refused(save(text.rpartition(" ")[0] + " -1.#IND"), f"line {last} has '-1.#IND'")


@seeded
@given(st.lists(st.floats(-1e15, 1e15), min_size=1), st.sampled_from(["%f", "%.3e", "%+.17g", "%.0f"]))
def test_the_scanner_agrees_with_python(numbers, style):
    words = [style % number for number in numbers]
    out = np.empty(len(words))
    assert scan(np.frombuffer(f"{' '.join(words)}\n".encode(), np.uint8), len(words), out) == len(words)
    np.testing.assert_allclose(out, list(map(float, words)), rtol=1e-14, atol=1e-200)


@pytest.fixture(
    scope="module", params=["rig.bvh", "rig.glb", ".mvnx", ".mvnx.gz", ".txt", ".npz", ".smplx.npz"]
)
def sample(request, exported):
    rig = animate("cesium", dance()[:3])
    if request.param.startswith("rig"):
        return bvh_text(rig).encode() if request.param == "rig.bvh" else glb_bytes(*gltf_parts(rig))
    return exported(request.param, dance()[:3]).read_bytes()


@seeded
@given(
    st.randoms(use_true_random=False),
    st.sampled_from([b"", b"0", b"-", b"9e99", b"nan", b"}", b"\n", b"\xff"]),
)
def test_damage_gives_a_motion_or_a_message(sample, save, random, junk):
    start = random.randrange(len(sample))
    end = start + random.choice([0, len(junk), 200, len(sample)])
    path = save(sample[:start] + junk + sample[end:])
    with suppress(InputError):
        assert np.isfinite(read_motion(path).body().positions).all()
