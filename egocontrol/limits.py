"""Every limit on input. Past one, the refusal is quick."""

MAX_VIDEO_PIXELS = 40_000_000  # above 8K
MAX_PHOTO_PIXELS = 210_000_000
MIN_PICTURE_SIDE = 32
MAX_ASPECT_RATIO = 4

MAX_FUTURE_SECONDS = 600
MIN_SIZE, MAX_SIZE = 64, 2048
MAX_OUTPUT_RATE = 120
MAX_SAMPLER_STEPS = 100
MAX_GUIDANCE = 20
MAX_SEED = 2**32 - 1

MAX_MOTION_FRAMES = 1_000_000  # 69 minutes at 240 Hz
MAX_MOTION_BYTES = 2 * 2**30  # of any motion file but MVNX, once unpacked
MAX_MVNX_BYTES = 16 * 2**30  # streamed, and mostly channels that are skipped
MAX_JSON_BYTES = 256 * 2**20  # parsed, it takes ten times as much
MAX_RIG_JOINTS = 2000
MIN_MOTION_RATE, MAX_MOTION_RATE = 0.1, 10_000
MIN_BODY_HEIGHT, MAX_BODY_HEIGHT = 0.5, 2.8

MAX_CLIPS, MAX_KEYS, MAX_ROUTE_POINTS, MAX_TAKES = 200, 2000, 500, 100
MAX_PROJECT_JSON_BYTES = 32 * 2**20

MAX_CELLS, MAX_CELL_SIZE, MAX_STRIP_COLUMNS = 24, 1080, 12
MAX_COMPARISON_PIXELS = 600_000_000  # of all its frames, which are held in memory

# The page, which strangers may share.
MAX_PAGE_SECONDS = 60
MAX_PAGE_SIZE = 1080
MAX_PAGE_CELL_SIZE = 480  # a browser decodes all cells as one video
MAX_WAITING_JOBS = 16
MAX_UPLOAD_BYTES = 4 * 2**30
MAX_STORE_BYTES = 16 * 2**30  # all visitors' uploads and results together
