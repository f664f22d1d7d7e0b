"""Files that could run code or fill the memory are refused before they do."""

import gzip
import io
import pickle
import zipfile

import numpy as np
import pytest
import torch
from motions import refused

from egocontrol.errors import InputError
from egocontrol.motion.formats import Overrides


class Marker:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


def test_no_kind_of_pickle_is_loaded(save, tmp_path):
    marker = Marker(tmp_path / "ran")
    torch.save({"poses": marker}, tensors := io.BytesIO())
    plain = [pickle.dumps({"poses": marker}, protocol) for protocol in range(6)]
    for content in (*plain, np.array(marker), {"poses": np.array(marker)}, tensors.getvalue()):
        refused(save(content), "pickle")
    assert not marker.path.exists()


def test_an_entity_bomb(save):
    entities = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(9))
    refused(save(f'<!DOCTYPE mvnx [<!ENTITY e0 "ha">{entities}]><mvnx>&e9;</mvnx>'), "XML entity")


def test_a_gzip_of_nothing(save):
    refused(save(gzip.compress(b"<mvnx>" + b" " * 2**24)), "without a frame")


def test_an_npz_that_unpacks_past_the_limit(tmp_path):
    with zipfile.ZipFile(tmp_path / "large.npz", "w") as archive:
        archive.writestr("poses.npy", "")
        archive.getinfo("poses.npy").file_size = 3 * 2**30
    refused(tmp_path / "large.npz", "unpacks to 3.0 GiB, past the limit of 2 GiB")


def test_an_array_that_claims_more_than_it_holds(save):
    header = {"descr": "<f8", "fortran_order": False, "shape": (10**10, 22, 3)}
    np.lib.format.write_array_header_1_0(stream := io.BytesIO(), header)
    refused(save(stream.getvalue()), "cut short")


def test_a_tensor_that_repeats_one_number(save):
    torch.save({"poses": torch.zeros(1).expand(10**9, 72)}, stream := io.BytesIO())
    refused(save(stream.getvalue()), "past the limit")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Kaydara FBX Binary  \0", "Blender.*Motion Capture"),
        ("; FBX 7.4.0 project file", "FBX cannot be read"),
        ("HIERARCHY".encode("utf-16"), "UTF-16"),
        (gzip.compress(b"HIERARCHY"), "unpack it first"),
        ("<html></html>", "not MVNX"),
        ("Dear diary", "not a motion"),
        ("", "empty"),
        ({"weights": np.zeros(3)}, "only weights"),
        ("HIERARCHY\n" + "JOINT a {\n" * 3000 + "\nFrame Time: 1", "limit of 2000 joints"),
    ],
    ids=range(9),
)
def test_other_files_are_named(content, cause, save):
    refused(save(content), cause)


@pytest.mark.parametrize(
    "given", [{"rate": 0}, {"height": 172}, {"units": float("nan")}, {"up": "w"}], ids=str
)
def test_an_override_out_of_range(given):
    with pytest.raises(InputError, match=next(iter(given))):
        Overrides(**given)
