"""What each kind of map is called, and what its colours mean."""

from splicecore.checking.cues import CUES
from splicecore.messages import say

_CUE_KEYS = [cue.key for cue in CUES]
_TITLED = "check", "clones", "difference", "gu", "gg", "box", "box_trace"


def title(method: str) -> str:
    if method in _CUE_KEYS:
        return say(f"check-cue-{method}-title")
    return say(f"maps-title-{method if method in _TITLED else 'other'}")


def meaning(method: str) -> str:
    """Of one of the check's maps."""
    return say(f"check-cue-{method}-meaning" if method in _CUE_KEYS else f"maps-meaning-{method}")


def scale_ends(method: str) -> tuple[str, str]:
    """What the low and the high end of the colours mean."""
    if method in _CUE_KEYS:
        return say(f"check-cue-{method}-low"), say(f"check-cue-{method}-high")
    return say("maps-low", method=method), say("maps-high", method=method)
