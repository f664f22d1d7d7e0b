"""Our rasteriser against Embree: the nearest triangle at each pixel of the same meshes, on one thread."""

import time
from collections.abc import Callable

import numpy as np

from egocontrol.body import load_body
from egocontrol.examples import examples
from egocontrol.geometry.camera import Camera
from egocontrol.geometry.lens import Lens
from egocontrol.geometry.transforms import invert
from egocontrol.motion.place import place
from egocontrol.pipeline import load_context
from egocontrol.render.raster import project, rasterize
from egocontrol.scene.memory import Memory
from egocontrol.training.simulator.surfaces import embree_scene

SIZE = 480


def best(work: Callable[[], np.ndarray]) -> tuple[float, np.ndarray]:
    times = []
    for _ in range(7):
        start = time.process_time()
        result = work()
        times.append(time.process_time() - start)
    return min(times), result


def race(name: str, points: np.ndarray, faces: np.ndarray, camera: Camera, moves: bool) -> None:
    rays = camera.rays(SIZE, SIZE).reshape(-1, 3)
    origins = np.tile(camera.position.astype(np.float32), (len(rays), 1))
    built = embree_scene(points[faces])

    def cast() -> np.ndarray:
        scene = embree_scene(points[faces]) if moves else built
        return scene.run(origins, rays, output=1)["primID"].reshape(SIZE, SIZE)

    def drawn() -> np.ndarray:
        projected = project(points, invert(camera.T_world_camera), camera.lens, SIZE, SIZE)
        return rasterize(projected, faces, SIZE, SIZE).face

    (ours, our_faces), (theirs, their_faces) = best(drawn), best(cast)
    print(
        f"{name}, {camera.lens}, {len(faces)} faces: {ours * 1e3:.1f} ms, {theirs / ours:.1f} times as fast "
        f"as Embree; the same face at {np.mean(our_faces == their_faces):.1%} of pixels"
    )


if __name__ == "__main__":
    context = load_context(examples()["stream"].path, lens=Lens("pinhole", 100))
    sheet, body = Memory.of(context, SIZE).observed[0].sheet, load_body()
    placed = place("reach-both", context.stance)
    assert placed.body is not None
    vertices, _ = body.skin(placed.body.T_world_segment[20], (0, 0), 1)
    for lens in (Lens("pinhole", 70), Lens.parse("aria")):
        camera = Camera(placed.T_world_camera[20], lens)
        race("scene", sheet.points.reshape(-1, 3), sheet.faces, camera, moves=False)
        race("body", vertices, body.headless_faces, camera, moves=True)
