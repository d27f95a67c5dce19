"""The public check of a picture."""

from splicecore.detector.finding import Finding
from splicecore.detector.verdict import assess
from splicecore.imaging.photo import Photo, require_photo


def check(photo: Photo) -> Finding:
    """Whether part of `photo` has another history than the rest, and where.

    Args:
        photo: From `load_photo` or `Photo.from_pixels`. The answer is kept with it.

    Returns:
        The verdict, its score, the marked regions, the combined map and each cue's own. A file
        that cannot carry evidence gets "cannot_assess" and a reason, and no map.

    Raises:
        TypeError: If `photo` is not a `Photo`.

    Example:
        >>> import splicecore
        >>> check(splicecore.load_photo("examples/tower.jpg")).verdict
        'inconsistent'
    """
    require_photo(photo)
    return photo.derived(assess)
