"""The page, worked as a user works it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from egocontrol.motion.formats import read_motion
from egocontrol.video import read_clip

NO_WEBGL = """
const original = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind) {
    return kind == "2d" ? original.call(this, kind) : null;
};
"""


class Studio:
    def __init__(self, page, address):
        self.page = page
        page.goto(address)
        self.settle()

    def settle(self):
        """Until the server's answers are on the screen."""
        for _ in range(2):
            self.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done, 30)))")
            expect(self.page.locator(".notice.busy")).to_have_count(0)
            expect(self.page.get_by_label("3D editor")).to_have_attribute("aria-busy", "false")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, *names):
        for name in names:
            self.button(name).click()
            self.settle()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def type(self, label, value):
        self.page.get_by_label(label, exact=True).fill(str(value))
        self.press("Enter")

    def stand(self):
        """Upright and looking ahead, whatever the model estimates."""
        self.page.get_by_title("Correct the camera").click()
        self.type("Eye height m", 1.55)
        self.type("Tilt up °", -10)
        self.press("Escape")

    def upload(self, button, path):
        with self.page.expect_file_chooser() as chooser:
            self.button(button).click()
        chooser.value.set_files(path)
        self.settle()

    def point(self, selector, across=0.5, down=0.5):
        box = self.page.locator(selector).bounding_box()
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def drag(self, selector, to):
        self.page.mouse.move(*self.point(selector))
        self.page.mouse.down()
        self.page.mouse.move(*to, steps=2)
        self.page.mouse.up()
        self.settle()

    def generate(self):
        entries = self.page.get_by_label("History").get_by_role("listitem")
        before = entries.count()
        self.page.get_by_role("button", name="Generate").click()
        expect(entries).to_have_count(before + 1)

    def download(self, name, folder):
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name=name).click()
        download.value.save_as(path := Path(folder, download.value.suggested_filename))
        return path

    def video(self):
        with TemporaryDirectory() as folder:
            return read_clip(self.download("Download the video", folder))

    def motion(self):
        self.button("Export").click()
        with TemporaryDirectory() as folder:
            return read_motion(self.download("XSens (Nymeria)", folder)).motion
