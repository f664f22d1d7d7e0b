"""Every limit on input. Past one, the refusal is quick."""

MAX_VIDEO_PIXELS = 40_000_000  # above 8K
MAX_PHOTO_PIXELS = 210_000_000
MIN_PICTURE_SIDE = 32
MAX_ASPECT_RATIO = 4
