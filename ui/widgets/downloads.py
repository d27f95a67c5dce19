"""Download buttons. Nothing is made until one is clicked."""

from collections.abc import Callable

import streamlit as st

from splicecore.base.scoremap import ScoreMap
from splicecore.messages import say
from splicecore.rendering import heatmaps
from ui.session import work
from ui.session.open_photo import OpenPhoto


def offer_downloads(
    opened: OpenPhoto,
    score_map: ScoreMap,
    threshold: float | None = None,
    opacity: float = heatmaps.OPACITY,
) -> None:
    """The map with its legend and caveat, and the full-size mask, both at `threshold`."""
    offer_png(
        opened,
        say("widgets-download-map"),
        f"{score_map.method}-map",
        lambda: heatmaps.map_png(opened.photo, score_map, threshold, opacity),
    )
    offer_png(
        opened,
        say("widgets-download-mask"),
        f"{score_map.method}-mask",
        lambda: heatmaps.mask_png(score_map, threshold),
    )


def offer_png(opened: OpenPhoto, label: str, kind: str, make: Callable[[], bytes]) -> None:
    name = f"{opened.stem}-{kind}.png"
    st.download_button(label, work.on_click(make), name, "image/png", kind, on_click="ignore")
