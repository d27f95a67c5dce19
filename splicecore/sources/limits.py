"""The limits on videos and documents. Each is tested before the work that it bounds."""

MAX_MINUTES = 60
MAX_FRAMES = MAX_MINUTES * 60 * 60
MAX_FRAME_PIXELS = 36_000_000
"""8K has 35 million."""
MAX_VIDEO_PIXELS = 1920 * 1088 * MAX_FRAMES
"""Of all frames together: an hour of 1080p, or a quarter of an hour of 4K, at 60 a second."""
MAX_SHOTS = 120
"""A video with more is not refused: the longest are kept."""

MAX_PAGES = 2_000
MAX_PHOTOS = 500
MAX_ITEMS = 20_000
"""The pictures of any size in a PDF, or the parts of an office document."""
MAX_DOCUMENT_PIXELS = 5_000_000_000
MAX_UNPACKED_BYTES = 1_000_000_000
