"""Video as people have it reads the same as its clean twin, or is refused by its cause."""

import io
from fractions import Fraction

import av
import numpy as np
import pytest
from av.video.reformatter import ColorPrimaries, Colorspace, ColorTrc
from PIL import Image

from egocontrol.errors import InputError
from egocontrol.video import check_clip, frame_rate, read_after, read_clip, write_excerpt, write_video

BITS = 10
ENCODING = {
    "libx264": {"crf": "12", "g": "24"},
    "libx265": {"crf": "12", "g": "24", "x265-params": "log-level=none"},
    "mpeg4": {"bf": "2"},
}


def picture(number=0, height=96, width=160):
    """Smooth colours that no flip or turn preserves, under a strip that spells `number` in binary."""
    rows, columns = np.meshgrid(np.linspace(0, 1, height), np.linspace(0, 1, width), indexing="ij")
    image = np.stack([60 + 130 * columns, 60 + 130 * rows, 150 - 80 * rows * columns], -1)
    image[: height // 6] = np.where(number >> (np.arange(width) * BITS // width) & 1, 190, 60)[:, None]
    return image.astype(np.uint8)


def numbers(frames):
    _, height, width, _ = frames.shape
    bits = frames[:, height // 12, ((np.arange(BITS) + 0.5) * width / BITS).astype(int), 1] > 125
    return (bits @ 2 ** np.arange(BITS)).tolist()


def distance(a, b):
    assert a.shape == b.shape
    return np.abs(a.astype(float) - b).mean()


def save(file, frames, rate=30, codec="libx264", pixels="yuv420p", times=None, prepare=None, **container):
    with av.open(file, "w", **container) as output:
        stream = output.add_stream(codec, rate, ENCODING.get(codec))
        encoder = stream.cctx
        encoder.height, encoder.width, _ = frames[0].shape
        encoder.pix_fmt, encoder.time_base = pixels, Fraction(1, 1000 if times else rate)
        if prepare:
            prepare(output, stream)
        for index, image in enumerate(frames):
            frame = av.VideoFrame.from_ndarray(image, "rgb24" if image.dtype == np.uint8 else "rgb48le")
            frame = frame.reformat(format=pixels, dst_colorspace=encoder.colorspace)
            frame.pts, frame.time_base = times[index] if times else index, encoder.time_base
            output.mux(stream.encode(frame))
        output.mux(stream.encode())
    return file


def counting(count):
    return [picture(number) for number in range(count)]


class Stream(io.BytesIO):
    """Like a browser's recorder, which cannot go back to write the length and the index."""

    def seekable(self):
        return False


KINDS = {
    "h264.mp4": {},
    "hevc.mov": {"codec": "libx265"},
    "ten-bit.mp4": {"codec": "libx265", "pixels": "yuv420p10le"},
    "h264.mkv": {},
    "h264.avi": {},
    "xvid.avi": {"codec": "mpeg4"},
    "h264.ts": {},
    "vp8.webm": {"codec": "libvpx"},
    "mjpeg.avi": {"codec": "mjpeg", "pixels": "yuvj420p"},
    "fragments.mp4": {"container_options": {"movflags": "frag_keyframe+empty_moov"}},
}


@pytest.mark.parametrize("name", KINDS)
def test_the_clip_ends_at_the_frame_shown_at_the_moment(tmp_path, name):
    path = save(tmp_path / name, counting(96), rate=32, **KINDS[name])
    assert check_clip(path) == pytest.approx(3, abs=0.01)
    assert numbers(read_clip(path)) == list(range(1, 96, 2))
    assert numbers(read_clip(path, at=70.5 / 32, seconds=1)) == list(range(40, 71, 2))
    assert numbers(read_clip(path, at=49 / 32, seconds=0)) == [49]
    assert numbers(read_clip(path, at=0)) == [0]
    assert numbers(read_clip(path, at=3, seconds=0)) == [95]
    assert distance(read_clip(path, seconds=0)[0], picture(95)) < 4


@pytest.mark.parametrize("rate", [10, 15, 16, 24, 30, 60])
def test_each_frame_is_the_nearest_to_its_time(tmp_path, rate):
    read = numbers(read_clip(save(tmp_path / "a.mp4", counting(3 * rate), rate), seconds=2))
    exact = 3 * rate - 1 - np.arange(32)[::-1] * rate / 16
    assert np.abs(read - exact).max() <= 0.7


def test_a_variable_rate_holds_each_frame_until_the_next(tmp_path):
    path = save(tmp_path / "a.mkv", counting(6), times=[0, 62, 125, 1000, 1031, 1062])
    assert numbers(read_clip(path)) == [0, 1, *[2] * 14, 3, 5]
    assert numbers(read_clip(path, at=0.9)) == [0, 1, 2]


def test_a_browser_recording_needs_no_length(tmp_path):
    path = tmp_path / "a.webm"
    path.write_bytes(save(Stream(), counting(48), 16, "libvpx", format="webm").getvalue())
    with av.open(path) as container:
        assert container.duration is None
    assert numbers(read_clip(path, seconds=1)) == list(range(32, 48))
    assert numbers(read_clip(path, at=2, seconds=0.25)) == [29, 30, 31, 32]


def test_a_late_moment_decodes_nothing_early(tmp_path):
    path = save(tmp_path / "a.mp4", counting(400), 16)
    with av.open(path) as container:
        index = container.streams.video[0].index_entries
        start, end = index[30].pos, index[200].pos
    data = bytearray(path.read_bytes())
    data[start:end] = bytes(end - start)
    path.write_bytes(data)
    assert numbers(read_clip(path, at=20, seconds=1)) == list(range(305, 321))
    with pytest.raises(InputError, match="damaged"):
        read_clip(path, at=10, seconds=1)


@pytest.mark.parametrize("suffix", ["gif", "png", "webp"])
def test_an_animation_is_a_video(tmp_path, suffix):
    first, *rest = map(Image.fromarray, counting(4))
    first.save(tmp_path / f"a.{suffix}", save_all=True, append_images=rest, duration=250, loop=0)
    assert numbers(read_clip(tmp_path / f"a.{suffix}")) == [0] * 4 + [1] * 4 + [2] * 4 + [3]


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("turns", range(4))
def test_a_phone_video_is_upright(tmp_path, turns, mirrored):
    stored = np.rot90(picture(5)[:, ::-1] if mirrored else picture(5), -turns)
    path = save(
        tmp_path / "a.mp4", [stored], prepare=lambda _, s: s.set_display_rotation(90 * turns, mirrored)
    )
    assert distance(read_clip(path), picture(5)[None]) < 3


def test_pixels_become_square(tmp_path):
    def stretch(_, stream):
        stream.cctx.sample_aspect_ratio = Fraction(2)

    assert (
        distance(read_clip(save(tmp_path / "a.mp4", [picture(width=80)], prepare=stretch))[0], picture()) < 3
    )


def test_odd_sizes_and_grey_are_kept_and_never_enlarged(tmp_path):
    grey = picture(0, 97, 161)[..., [1, 1, 1]]
    path = save(tmp_path / "a.mkv", [grey], codec="ffv1", pixels="gray")
    assert distance(read_clip(path)[0], grey) < 1
    assert read_clip(path, short_side=48).shape == (1, 48, 80, 3)


@pytest.mark.parametrize("transfer", [ColorTrc.ARIB_STD_B67, ColorTrc.SMPTE2084])
def test_hdr_looks_like_its_standard_twin(tmp_path, transfer):
    to_bt2020 = np.array([[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.088, 0.8956]])
    nits = 203 * (picture(5) / 255) ** 2.4 @ to_bt2020.T
    if transfer == ColorTrc.SMPTE2084:
        power = (nits / 1e4) ** 0.1593
        signal = ((0.8359 + 18.8516 * power) / (1 + 18.6875 * power)) ** 78.84
    else:
        scene = nits / 1000 * (nits @ [0.2627, 0.678, 0.0593] / 1000)[..., None] ** (-1 / 6)
        bright = 0.1788 * np.log(np.maximum(12 * scene - 0.2847, 1e-6)) + 0.5599
        signal = np.where(scene < 1 / 12, np.sqrt(3 * scene), bright)

    def tag(_, stream):
        stream.cctx.color_trc, stream.cctx.color_primaries = transfer, ColorPrimaries.BT2020
        stream.cctx.colorspace = Colorspace.BT2020

    frames = [(signal * 65535).astype(np.uint16)]
    path = save(tmp_path / "a.mov", frames, codec="libx265", pixels="yuv420p10le", prepare=tag)
    assert distance(read_clip(path)[0], picture(5)) < 3


@pytest.mark.parametrize("bars", [((30, 30), (0, 0)), ((0, 0), (50, 50)), ((20, 20), (40, 40))])
def test_black_bars_are_removed_before_scaling(tmp_path, bars):
    boxed = np.pad(picture(5, 192, 320), (*bars, (0, 0)))
    (frame,) = read_clip(save(tmp_path / "a.mp4", [boxed]), short_side=96)
    assert frame.shape == pytest.approx((96, 160, 3), abs=3)
    assert distance(np.asarray(Image.fromarray(frame).resize((160, 96))), picture(5)) < 4


def test_a_fisheye_rim_and_a_dark_sky_are_not_bars(tmp_path):
    rows, columns = np.ogrid[-240:240, -320:320]
    for lit in (np.hypot(rows, columns) < 230, rows + 0 * columns > -100):
        path = save(tmp_path / "a.mp4", [picture(0, 480, 640) * lit[..., None]])
        assert read_clip(path).shape == (1, 480, 640, 3)


def add_sound(output, seconds):
    stream = output.add_stream("aac", 8000)
    frame = av.AudioFrame.from_ndarray(np.zeros((1, 8000 * seconds), np.float32), "fltp", "mono")
    frame.sample_rate = 8000
    return stream, frame


def add_cover(output):
    stream = output.add_stream("mjpeg")
    stream.cctx.width, stream.cctx.height, stream.cctx.pix_fmt = 400, 400, "yuvj420p"
    stream.disposition = av.stream.Disposition.attached_pic
    return stream, av.VideoFrame.solid(400, 400, format="yuvj420p")


def save_streams(path, adders, frames=()):
    with av.open(path, "w") as output:
        streams = [(stream, [frame]) for stream, frame in (add(output) for add in adders)]
        if frames:
            video = output.add_stream("libx264", 16)
            video.cctx.height, video.cctx.width, _ = frames[0].shape
            streams.append((video, [av.VideoFrame.from_ndarray(frame) for frame in frames]))
        for stream, content in streams:
            for frame in [*content, None]:
                output.mux(stream.encode(frame))
    return path


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_cover_art_and_longer_sound_are_ignored(tmp_path, name):
    adders = [add_cover] * (name == "a.mp4") + [lambda output: add_sound(output, 4)]
    path = save_streams(tmp_path / name, adders, counting(16))
    assert numbers(read_clip(path)) == list(range(16))
    assert check_clip(path) == pytest.approx(1, abs=0.01)


def test_sound_alone_is_refused(tmp_path):
    with pytest.raises(InputError, match="sound but no picture"):
        check_clip(save_streams(tmp_path / "a.mp4", [add_cover, lambda output: add_sound(output, 1)]))


@pytest.mark.parametrize(
    "name", ["café à 2.mp4", "100%d.mp4", "concat:a.mp4", "pipe:0", "-x.mp4", "video.jpg"]
)
def test_a_name_is_only_a_name(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    write_video(counting(3), name)
    assert numbers(read_clip(name)) == [0, 1, 2]


@pytest.mark.parametrize(
    ("name", "script"),
    [
        ("list.mp4", "ffconcat version 1.0\nfile other.ts\n"),
        ("list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nother.ts\n#EXT-X-ENDLIST\n"),
        ("notes.txt", "Not a video, though FFmpeg can draw text as one.\n" * 200),
    ],
)
def test_a_playlist_opens_no_other_file(tmp_path, name, script):
    save(tmp_path / "other.ts", counting(8))
    (tmp_path / name).write_text(script)
    with pytest.raises(InputError, match="not a video or a photo"):
        read_clip(tmp_path / name)


@pytest.mark.parametrize("share", [0.02, 0.5, 0.9])
@pytest.mark.parametrize("name", ["h264.mp4", "fast.mp4", "h264.mkv", "mjpeg.avi", "a.gif"])
def test_a_truncated_video_is_refused(tmp_path, name, share):
    kinds = KINDS | {
        "fast.mp4": {"container_options": {"movflags": "faststart"}},
        "a.gif": {"codec": "gif", "pixels": "rgb8"},
    }
    path = save(tmp_path / name, counting(48), **kinds[name])
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * share)])
    with pytest.raises(InputError, match="truncated"):
        check_clip(path)


def test_each_refusal_names_its_cause(tmp_path):
    (tmp_path / "empty.mp4").touch()
    save(tmp_path / "short.mp4", counting(30))
    save(tmp_path / "tiny.mp4", [picture(0, 16, 16)])
    for name, at, cause in [
        ("missing.mp4", None, "does not exist"),
        ("", None, "is a folder"),
        ("empty.mp4", None, "is empty"),
        ("short.mp4", 1.5, "lasts 1.00 s, so it has no moment at 1.5 s"),
        ("tiny.mp4", None, "16 x 16 pixels"),
    ]:
        with pytest.raises(InputError, match=cause):
            check_clip(tmp_path / name, at)


def test_what_follows_a_moment_continues_the_clip(tmp_path):
    path = save(tmp_path / "a.mp4", counting(96), rate=32)
    assert frame_rate(path) == 32
    assert numbers(read_after(path, 70.5 / 32, 4)) == [72, 74, 76, 78]
    assert numbers(read_after(path, 88.5 / 32, 32)) == [90, 92, 94]
    assert len(read_after(path, None, 32)) == 0


@pytest.mark.parametrize("name", [*KINDS, "vp9.webm"])
def test_an_excerpt_gives_the_same_frames_and_tells_no_place(tmp_path, name):
    def as_a_phone(output, stream):
        output.metadata["comment"] = stream.metadata["handler_name"] = "+48.8584+002.2945/"
        stream.set_display_rotation(90)

    frames = [picture(number, 48, 80) for number in range(170)]
    source = save(tmp_path / name, frames, 11, prepare=as_a_phone, **KINDS.get(name, {"codec": "libvpx-vp9"}))
    for at in (1.3, 13.1, None):
        excerpt, moment = write_excerpt(source, at, 0.5, tmp_path)
        assert np.array_equal(read_clip(excerpt, moment), read_clip(source, at))
        assert np.array_equal(read_after(excerpt, moment, 8), read_after(source, at, 8))
        assert b"48.8584" not in excerpt.read_bytes()
    assert check_clip(write_excerpt(source, 1.3, 0.5, tmp_path)[0]) < 2.5
