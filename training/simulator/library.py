"""Sweet Home 3D's furniture (Debian's `sweethome3d-furniture`), at its real sizes, sorted by role."""

import posixpath
import re
import zipfile
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np
import trimesh

from egocontrol.geometry.transforms import normalize
from egocontrol.training.simulator.mesh import Material, Mesh, Part

FOLDER = Path("/usr/share/sweethome3d/furniture")
_LARGEST_MODEL_BYTES = 1_500_000  # heavier models cost more than they teach
_Y_UP_TO_Z_UP = np.array([[1.0, 0, 0], [0, 0, -1], [0, 1, 0]])


@dataclass(frozen=True)
class Model:
    archive: Path
    entry: str
    name: str
    size: tuple[float, float, float]
    rotation: str


@cache
def catalogue() -> dict[str, list[Model]]:
    """Models by role; empty where the package is not installed."""
    roles = defaultdict(list)
    for archive in sorted(FOLDER.glob("*.sh3f")):
        files = _open(archive)
        records: dict[str, dict[str, str]] = defaultdict(dict)
        text = files.read("PluginFurnitureCatalog.properties").decode("latin-1")
        for key, number, value in re.findall(r"^(\w+)#(\d+)=([^\r\n]*)", text, re.MULTILINE):
            records[number][key] = value
        for record in records.values():
            entry = record["model"].lstrip("/")
            width, depth, height = (float(record[key]) / 100 for key in ("width", "depth", "height"))
            rotation = record.get("modelRotation", "1 0 0 0 1 0 0 0 1")
            model = Model(archive, entry, record["name"], (width, depth, height), rotation)
            role = _role(model, record["category"], "elevation" in record)
            if role and files.getinfo(entry).file_size < _LARGEST_MODEL_BYTES * (1 + 3 * (role == "tree")):
                roles[role].append(model)
    return dict(roles)


def _role(model: Model, category: str, is_raised: bool) -> str | None:
    name, (width, depth, height) = model.name.lower(), model.size
    if category == "Characters":
        return "person" if height > 1.2 else None
    if category in ("Exterior", "Vehicles"):
        is_tree = re.search("tree|pine|maple|poplar|cypress|beech|acacia|ficus|bush|hedge|blossom", name)
        return "tree" if is_tree else "outdoor" if height > 0.3 else None
    if category == "Doors and windows":
        return "door" if "door" in name and 1.9 < height < 2.4 and depth < 0.4 else None
    if max(model.size) < 0.62 and not re.search("plug|switch|socket|ring", name):
        return "clutter" if max(model.size) > 0.07 else None
    if is_raised:
        return "mounted" if depth < 0.5 and height < 1.3 else None
    if re.search("chair|stool", name) and width < 0.75:
        return "chair"
    if re.search("table|desk", name) and 0.65 < height < 0.85 and min(width, depth) > 0.55:
        return "table"
    return "standing" if 0.3 < height < 2.4 and max(width, depth) < 3 else None


@cache
def _open(archive: Path) -> zipfile.ZipFile:
    return zipfile.ZipFile(archive)


@cache
def load(model: Model) -> Mesh:
    files, folder = _open(model.archive), posixpath.dirname(model.entry)
    source = files.read(model.entry)
    beside: Any = _Folder(files, folder)  # trimesh only ever indexes it
    pieces = trimesh.exchange.obj.load_obj(BytesIO(source), resolver=beside)["geometry"].values()
    pieces = [piece for piece in pieces if "faces" in piece and _opacity(piece) > 0.5] or list(pieces)
    rotation = _Y_UP_TO_Z_UP @ np.array(model.rotation.split(), float).reshape(3, 3)
    corners = [piece["vertices"][_triangles(piece)] @ rotation.T for piece in pieces]
    everything = np.concatenate(corners).reshape(-1, 3)
    low, high = everything.min(0), everything.max(0)
    base, scale = [*(low + high)[:2] / 2, low[2]], model.size / np.maximum(high - low, 1e-6)
    return Mesh(
        tuple(
            _part(piece, (own - base) * scale, rotation) for piece, own in zip(pieces, corners, strict=True)
        )
    )


@dataclass(frozen=True)
class _Folder:
    """Gives trimesh the files beside a model."""

    files: zipfile.ZipFile
    folder: str

    def __getitem__(self, name: str) -> bytes:
        return self.files.read(posixpath.join(self.folder, name))


def _triangles(piece: dict) -> np.ndarray:
    return trimesh.geometry.triangulate_quads(piece["faces"])


def _opacity(piece: dict) -> float:
    material = getattr(piece.get("visual"), "material", None)
    return float(np.ravel(getattr(material, "kwargs", {}).get("d", 1))[0])


def _part(piece: dict, corners: np.ndarray, rotation: np.ndarray) -> Part:
    faces, visual = _triangles(piece), piece.get("visual")
    if "vertex_normals" in piece:
        normals = piece["vertex_normals"][faces] @ rotation.T
    else:
        flat = normalize(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]))
        normals = np.repeat(flat[:, None], 3, 1)
    source, uv = getattr(visual, "material", None), getattr(visual, "uv", None)
    if source is not None and source.image is not None and uv is not None:
        material = Material(texture=np.asarray(source.image.convert("RGB").resize((256, 256))), gloss=0.1)
    else:
        material = Material(source.diffuse[:3] / 270 if source is not None else (0.7, 0.7, 0.7), gloss=0.3)
    uv = uv[faces, :2] if uv is not None else np.zeros((len(faces), 3, 2))
    return Part(corners.astype(np.float32), normals.astype(np.float32), uv.astype(np.float32), material)
