"""A body's shape, and what the user's own SMPL-X model makes of it."""

import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from jaxtyping import Float

from egocontrol.errors import InputError
from egocontrol.motion.formats.arrays import check_archive, from_npz
from egocontrol.motion.formats.smpl_body import segment_positions

_JOINTS = 55


@dataclass(frozen=True)
class Shape:
    betas: tuple[float, ...] = ()
    gender: str = "neutral"

    def __post_init__(self) -> None:
        if not np.isfinite(self.betas).all():
            raise InputError("the SMPL-X betas must be finite numbers")

    def model_file(self, folder: Path) -> Path:
        """Where the `smplx` package looks, or where the official download unpacks."""
        name = f"SMPLX_{self.gender.upper()}.npz"
        for place in ("", "smplx", "models/smplx"):
            if (file := folder / place / name).is_file():
                return file
        raise InputError(f"{folder} has no {name}; the .pkl models could run code, so they are never opened")

    def model(self, folder: Path, *names: str) -> dict[str, np.ndarray]:
        """These arrays of the model, `j_regressor`, and its `v_template` in this shape."""
        file = self.model_file(folder)
        try:
            with zipfile.ZipFile(file) as archive:  # `smplx.create` would unpickle what the file holds
                check_archive(archive)
                stored = from_npz(archive)
                model = {name: stored.numbers(name) for name in ("v_template", "j_regressor", *names)}
                directions = stored.numbers("shapedirs")
            # Expressions follow the shapes: after 300 of them in a full model, and after 10 in a small one.
            betas = np.array(self.betas[: 300 if directions.shape[-1] >= 300 else 10])
            model["v_template"] = model["v_template"] + directions[..., : len(betas)] @ betas
            if model["j_regressor"].shape != (_JOINTS, len(model["v_template"])):
                raise InputError(f"it does not have {_JOINTS} joints")
        except KeyError as error:
            raise InputError(f"{file} is not an SMPL-X model: it has no array {error}") from None
        except (zipfile.BadZipFile, zlib.error, ValueError, IndexError) as error:
            raise InputError(f"{file} is not an SMPL-X model: {error}") from None
        return model

    def rest(self, folder: Path) -> Float[np.ndarray, "23 3"]:
        """The joints that the `smplx` package gives this shape, in SMPL's axes."""
        model = self.model(folder)
        return segment_positions(model["j_regressor"] @ model["v_template"])


MEAN_SHAPE = Shape()
