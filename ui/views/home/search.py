"""Home's section that helps with a reverse image search. The app itself sends nothing."""

import numpy as np
import streamlit as st

from splicecore.base.geometry import Box
from splicecore.checking.finding import Finding
from splicecore.layout import boxes
from splicecore.rendering.layout_wording import panel_name
from ui import layers
from ui.session.open_photo import OpenPhoto
from ui.session.results import results_of
from ui.session.state import additions_to
from ui.widgets.components import mount
from ui.widgets.menu import TWO_COPIES

SITES = {
    "Google Images": "https://images.google.com/",
    "Bing": "https://www.bing.com/images",
    "TinEye": "https://tineye.com/",
    "Yandex": "https://yandex.com/images/",
}

_SIDE = 1200
_OWN_CROP = "A crop of your own"
_MESSAGES = {
    "copied": "Copied. Paste it into a site's search by image.",
    "refused": "This browser does not let the page copy. Save the picture, and upload that.",
}


@st.fragment
def offer_search(opened: OpenPhoto, finding: Finding) -> None:
    st.markdown(
        "An earlier copy is the surest way to see what was changed. If the whole photo finds "
        "nothing, try a part of it, or its mirror image."
    )
    picture, controls = st.columns(2, gap="medium")
    with controls:
        box = _choose_part(opened, finding)
        is_mirrored = st.checkbox("Mirror image", key=f"search_mirrored_{opened.key}")
        links = " · ".join(f"[{name}]({address})" for name, address in SITES.items())
        st.markdown(f"Copy the picture, then paste it into a search by image: {links}")
        st.caption(
            "SpliceCheck sends nothing, and these links hold nothing of your photo. What you "
            "paste goes to that company, which may keep it. The copy has no metadata, but do not "
            "search with a picture that could give a source away."
        )
        st.page_link(TWO_COPIES, label="Found one? Compare the copies", icon=":material/compare:")
    with picture:
        key = "search", box, is_mirrored
        uri = results_of(opened).get(key, "Cutting out the picture", _cut, opened, box, is_mirrored)
        data = {"picture": uri, "name": f"{opened.stem}-search.jpg", **_MESSAGES}
        mount("clipboard", "search_picture", data)


def _choose_part(opened: OpenPhoto, finding: Finding) -> Box:
    panels = finding.panels if finding.is_cropped else ()
    parts = {
        **{panel_name(index): panel for index, panel in enumerate(panels)},
        "The whole picture": opened.area,
        **{f"Region {r.number}": r.box for r in finding.regions[: layers.MAX_NUMBERS]},
        **({"Your box": box} if (box := additions_to(opened).box) else {}),
    }
    choice = st.selectbox("Search with", [*parts, _OWN_CROP], key=f"search_part_{opened.key}")
    if choice != _OWN_CROP:
        return parts[choice]
    (left, right), (top, bottom) = (
        st.slider(label, 0, length, (0, length), key=f"search_{label}_{opened.key}")
        for label, length in (
            ("Left and right edges", opened.width),
            ("Top and bottom edges", opened.height),
        )
    )
    left, top = min(left, opened.width - 1), min(top, opened.height - 1)
    return boxes.between(left, top, max(right, left + 1), max(bottom, top + 1))


def _cut(opened: OpenPhoto, box: Box, is_mirrored: bool) -> str:
    part = layers.reduced_part(opened.photo, box, _SIDE)
    return layers.jpeg_uri(np.ascontiguousarray(part[:, ::-1] if is_mirrored else part))
