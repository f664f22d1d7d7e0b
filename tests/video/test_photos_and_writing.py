import av
import numpy as np
import pytest
from PIL import ExifTags, Image, ImageCms

from egocontrol.errors import InputError
from egocontrol.video import centre_square, check_clip, read_clip, write_excerpt, write_video

ROWS, COLUMNS = np.mgrid[:96, :160]
PHOTO = np.stack([40 + COLUMNS, 40 + 2 * ROWS, 220 - ROWS - COLUMNS // 2], -1).astype(np.uint8)


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "heic", "avif", "tiff"])
def test_a_photo_is_one_upright_frame(tmp_path, suffix):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.fromarray(np.rot90(PHOTO)).save(tmp_path / f"a.{suffix}", exif=exif.tobytes(), quality=95)
    (frame,) = read_clip(tmp_path / f"a.{suffix}")
    assert np.abs(frame.astype(float) - PHOTO).mean() < 2
    assert check_clip(tmp_path / f"a.{suffix}") == 0


def test_sixteen_bits_are_scaled(tmp_path):
    Image.fromarray(PHOTO[..., 0].astype(np.uint16) * 257).save(tmp_path / "a.png")
    assert (read_clip(tmp_path / "a.png")[0] == PHOTO[..., :1]).all()


def test_a_colour_profile_is_applied(tmp_path):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_for_blue = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    Image.fromarray(PHOTO[..., ::-1]).save(tmp_path / "a.png", icc_profile=red_for_blue)
    assert np.abs(read_clip(tmp_path / "a.png")[0].astype(float) - PHOTO).max() <= 1


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "heic", "avif"])
def test_a_truncated_photo_is_refused(tmp_path, suffix):
    path = tmp_path / f"a.{suffix}"
    Image.fromarray(PHOTO).save(path)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 9 // 10])
    with pytest.raises(InputError, match="truncated"):
        check_clip(path)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_a_photo_past_the_limits_is_refused(tmp_path):
    for size, cause in [((15_000, 15_000), "megapixels"), ((500, 100), "panorama")]:
        Image.new("1", size).save(tmp_path / "a.png", compress_level=1)
        with pytest.raises(InputError, match=cause):
            check_clip(tmp_path / "a.png")


def test_the_centre_square_is_centred():
    assert (centre_square(PHOTO[None], 96)[0] == PHOTO[:, 32:128]).all()
    assert (centre_square(PHOTO.swapaxes(0, 1)[None], 96)[0] == PHOTO[:, 32:128].swapaxes(0, 1)).all()


def test_colours_survive_writing(tmp_path):
    colours = np.uint8([[255, 0, 0], [0, 255, 0], [0, 0, 255], [0, 0, 0], [255, 255, 255], [200, 140, 110]])
    frames = np.broadcast_to(colours[:, None, None], (6, 64, 64, 3))
    write_video(iter(frames), tmp_path / "a.mp4")
    assert np.abs(read_clip(tmp_path / "a.mp4").astype(int) - frames).max() <= 2


def test_the_output_is_what_browsers_play(tmp_path):
    write_video([PHOTO[:95]] * 3, tmp_path / "a.mp4")
    with av.open(tmp_path / "a.mp4") as container:
        (stream,) = container.streams
        assert (stream.cctx.name, stream.cctx.pix_fmt, stream.average_rate, stream.frames) == (
            "h264",
            "yuv420p",
            16,
            3,
        )
    data = (tmp_path / "a.mp4").read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")


def test_an_interrupted_write_keeps_the_old_file(tmp_path):
    def frames():
        yield from [PHOTO] * 80
        raise KeyboardInterrupt

    (tmp_path / "a.mp4").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        write_video(frames(), tmp_path / "a.mp4")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_photos_excerpt_has_no_exif(tmp_path):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "at home"
    pixels = np.random.default_rng(0).integers(256, size=(48, 64, 3), dtype=np.uint8)
    Image.fromarray(pixels).save(photo := tmp_path / "a.jpg", exif=exif)
    excerpt, at = write_excerpt(photo, None, 2, tmp_path)
    assert np.array_equal(read_clip(excerpt, at), read_clip(photo))
    assert b"at home" not in excerpt.read_bytes()
