"""The page: a scene, a motion, and their future."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import gradio as gr

from egocontrol.app.api import add_api
from egocontrol.app.future_panel import FuturePanel
from egocontrol.app.motion_panel import MotionPanel
from egocontrol.app.scene_panel import ScenePanel
from egocontrol.app.store import Store
from egocontrol.limits import MAX_WAITING_JOBS

_HEADER = """
<header>
  <div>
    <h1>EgoControl <span>Studio</span></h1>
    <p>Move a body, and see what its eyes would see.</p>
  </div>
  <p class="about">An independent implementation of the EgoControl paper. In the bundled <code>mini</code>
  model, geometry draws the camera's motion and the body, and diffusion imagines what was not seen.</p>
</header>
"""


def build_page(store: Store, models: Mapping[str, str]) -> gr.Blocks:
    """`models` maps what visitors may choose to what is loaded."""

    def leave(request: gr.Request) -> None:
        store.release(request.session_hash)

    with gr.Blocks(title="EgoControl Studio", analytics_enabled=False, fill_width=True) as page:
        gr.HTML(_HEADER, apply_default_css=False)
        with gr.Row(elem_id="steps"):
            with _step(1, "Choose a scene"):
                scene = ScenePanel(store)
            with _step(2, "Choose a motion"):
                motion = MotionPanel(store)
            with _step(3, "Watch its future"):
                future = FuturePanel(store, models, scene, motion)
        scene.connect(page)
        motion.connect(page)
        future.connect()
        add_api(store, models)
        page.unload(leave)
    return page.queue(max_size=MAX_WAITING_JOBS, api_open=False)


@contextmanager
def _step(number: int, title: str) -> Iterator[None]:
    with gr.Column(elem_classes="step", min_width=320):
        gr.HTML(f"<h2><span>{number}</span>{title}</h2>", apply_default_css=False)
        yield
