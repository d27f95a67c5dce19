"""The bench: paste a piece of one photo into another, then wear the evidence down."""

import streamlit as st

from splicecore.base.arrays import BoolArray
from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import load_photo
from splicecore.rendering import wording
from splicecore.synthesis.composites import Treatment
from splicecore.synthesis.workshop import MAX_SIDE, Layout, lay_out, splice
from ui.session import work
from ui.session.results import results_of
from ui.views.workshop.bench import Bench, Source, Try, visitors_bench
from ui.views.workshop.evidence import Evidence, gather, show_maps, show_verdict
from ui.views.workshop.sources import choose_source, show_picker

_QUALITIES: dict[int | None, str] = {None: "Lossless"} | {
    quality: str(quality) for quality in (95, 90, 80, 70, 50, 30, 10)
}
_SCALES = {scale: f"{scale:.0%}" for scale in (1.0, 0.75, 0.5, 0.35, 0.25)}
_TREATMENTS = {
    (_SCALES[scale], _QUALITIES[quality]): Treatment(scale, quality)
    for scale in _SCALES
    for quality in _QUALITIES
}
"""By the two sliders' labels."""


def show_splicing_bench() -> None:
    bench = visitors_bench()
    st.subheader("Cut and paste", anchor=False)
    left, right = st.columns(2)
    with left:
        donor = choose_source(bench.donor, "Cut from this photo. Click on what to cut out.")
    with right:
        host = choose_source(bench.host, "Paste into this photo. Click where it goes.")
    bench.width, bench.height = (
        column.slider(f"{side} of the piece", 10, 70, percent, 5, "%d%%", f"piece_{side}")
        for column, side, percent in zip(
            st.columns(2), ("Width", "Height"), (bench.width, bench.height), strict=True
        )
    )
    bench.blended = st.toggle("Blend its edge in, as a careful forger does", bench.blended, "blend")
    either = host or donor  # It stands in for a photo that is still to come.
    if either is None:
        return
    sizes = (host or either).size, (donor or either).size
    extent = bench.width / 100, bench.height / 100
    layout = lay_out(*sizes, bench.donor.spot, bench.host.spot, extent, bench.blended)
    if donor:
        with left:
            show_picker(bench.donor, "What to cut out", donor, layout.cut)
    if host:
        with right:
            show_picker(bench.host, "Where to paste it", host, layout.place)
            if max(host.size) > MAX_SIDE:
                st.caption(f"The photo is large, so we use up to {MAX_SIDE} px round the paste.")
    if host and donor:
        _show_result(bench, host, donor, layout)
    else:
        st.info("Add the other photo, or choose one of ours, to see the splice.")


def _show_result(bench: Bench, host: Source, donor: Source, layout: Layout) -> None:
    st.subheader("Pass it on, and watch the evidence fade", anchor=False)
    st.caption("Chat apps and social networks shrink a photo and save it at about quality 80.")
    controls, tries = st.columns(2, gap="medium")
    with controls:
        bench.treatment = treatment = _choose_treatment(bench.treatment)
        paste = host.file.sha256, donor.file.sha256, layout
        recipe = host, donor, layout, treatment
        results = results_of()
        evidence = results.get((paste, treatment), "Checking the photo", _gather, *recipe)
        show_verdict(evidence)
    panel = evidence.panels["check"]
    found = None if isinstance(panel, str) else panel.overlap.found
    bench.record(paste, Try(evidence.answer, found))
    with tries:
        _show_tries(bench)
    show_maps(evidence)
    _offer_downloads(*recipe)
    for credit in dict.fromkeys(source.credit for source in (host, donor) if source.credit):
        st.caption(credit)


def _choose_treatment(last: Treatment) -> Treatment:
    quality = st.select_slider(
        "JPEG quality", _QUALITIES.values(), _QUALITIES[last.quality], key="quality"
    )
    scale = st.select_slider("Size", _SCALES.values(), _SCALES[last.scale], key="size")
    return _TREATMENTS[scale, quality]


def _show_tries(bench: Bench) -> None:
    """Every quality and size that was tried on this paste, the gentlest first."""
    lines = ["| Size | Quality | The check | Paste outlined |", "|---|---|---|---|"]
    for (scale, quality), treatment in _TREATMENTS.items():
        if result := bench.tries.get(treatment):
            found = "–" if result.found is None else wording.percent(result.found)
            cells = scale, quality, wording.ANSWER_LABELS[result.answer], found
            mark = "**" if treatment == bench.treatment else ""
            lines.append("| " + " | ".join(f"{mark}{cell}{mark}" for cell in cells) + " |")
    st.markdown("**Your tries with this paste**")
    st.markdown("\n".join(lines))


def _offer_downloads(host: Source, donor: Source, layout: Layout, treatment: Treatment) -> None:
    name = "practice-splice.png" if treatment.quality is None else "practice-splice.jpg"
    with st.container(horizontal=True):
        for label, make, file in (
            ("Download your splice", _splice_file, name),
            ("Download its true mask", _mask_file, "practice-mask.png"),
        ):
            data = work.on_click(make, host, donor, layout, treatment)
            st.download_button(label, data, file, on_click="ignore")


def _splice(
    host: Source, donor: Source, layout: Layout, treatment: Treatment
) -> tuple[bytes, BoolArray]:
    return splice(host.file.photo.rgb, donor.file.photo.rgb, layout, treatment)


def _gather(*recipe: *tuple[Source, Source, Layout, Treatment]) -> Evidence:
    data, truth = _splice(*recipe)
    return gather(load_photo(data), truth)


def _splice_file(*recipe: *tuple[Source, Source, Layout, Treatment]) -> bytes:
    return _splice(*recipe)[0]


def _mask_file(*recipe: *tuple[Source, Source, Layout, Treatment]) -> bytes:
    return encode(_splice(*recipe)[1].astype("uint8") * 255, "PNG")
