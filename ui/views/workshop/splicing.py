"""The bench: paste a piece of one photo into another, then wear the evidence down."""

from typing import NamedTuple

import streamlit as st

from splicecore.base.arrays import BoolArray
from splicecore.imaging.encoding import encode
from splicecore.imaging.loading import load_photo
from splicecore.messages import percent, say
from splicecore.rendering import wording
from splicecore.synthesis.composites import Treatment
from splicecore.synthesis.workshop import MAX_SIDE, Arrangement, lay_out, splice
from ui.session import work
from ui.session.results import results_of
from ui.session.state import kept
from ui.views.workshop.bench import Bench, Source, Try
from ui.views.workshop.exhibit import Exhibit, Panel, exhibit_of
from ui.views.workshop.sources import choose_source, show_picker

_LOSSLESS = 0
_QUALITIES = _LOSSLESS, 95, 90, 80, 70, 50, 30, 10
_SCALES = 1.0, 0.75, 0.5, 0.35, 0.25


class Recipe(NamedTuple):
    host: Source
    donor: Source
    arrangement: Arrangement
    treatment: Treatment

    def spliced(self) -> tuple[bytes, BoolArray]:
        host, donor = self.host.file.photo.rgb, self.donor.file.photo.rgb
        return splice(host, donor, self.arrangement, self.treatment)

    def exhibit(self) -> Exhibit:
        data, truth = self.spliced()
        return exhibit_of(load_photo(data), truth)


def show_splicing_bench() -> None:
    bench = kept(Bench)
    st.subheader(say("workshop-cut-and-paste"), anchor=False)
    left, right = st.columns(2)
    with left:
        donor = choose_source(bench.donor)
    with right:
        host = choose_source(bench.host)
    bench.width, bench.height = (
        column.slider(say(f"workshop-piece-{side}"), 10, 70, share, 5, "%d%%", f"piece_{side}")
        for column, side, share in zip(
            st.columns(2), ("width", "height"), (bench.width, bench.height), strict=True
        )
    )
    bench.blended = st.toggle(say("workshop-blend"), bench.blended, "blend")
    either = host or donor  # It stands in for a photo that is still to come.
    if either is None:
        return
    sizes = (host or either).size, (donor or either).size
    extent = bench.width / 100, bench.height / 100
    arrangement = lay_out(*sizes, bench.donor.spot, bench.host.spot, extent, bench.blended)
    if donor:
        with left:
            show_picker(bench.donor, donor, arrangement.cut)
    if host:
        with right:
            show_picker(bench.host, host, arrangement.place)
            if max(host.size) > MAX_SIDE:
                st.caption(say("workshop-large", side=MAX_SIDE))
    if host and donor:
        _show_result(bench, host, donor, arrangement)
    else:
        st.info(say("workshop-add-other"))


def _show_result(bench: Bench, host: Source, donor: Source, arrangement: Arrangement) -> None:
    st.subheader(say("workshop-pass-on"), anchor=False)
    st.caption(say("workshop-chat-apps"))
    controls, tries = st.columns(2, gap="medium")
    with controls:
        bench.treatment = treatment = _choose_treatment(bench.treatment)
        paste = host.file.sha256, donor.file.sha256, arrangement
        recipe = Recipe(host, donor, arrangement, treatment)
        exhibit = results_of().get((paste, treatment), say("workshop-checking"), recipe.exhibit)
        exhibit.show_answer()
    panel = exhibit.panels["check"]
    bench.record(paste, Try(exhibit.case.answer, panel.found if isinstance(panel, Panel) else None))
    with tries:
        _show_tries(bench)
    truth, *others = st.columns(2) + st.columns(2)
    with truth:
        exhibit.show_truth()
    exhibit.show_maps(others)
    _offer_downloads(recipe)
    for credit in dict.fromkeys(source.credit for source in (host, donor) if source.credit):
        st.caption(credit)


def _choose_treatment(last: Treatment) -> Treatment:
    label, first = say("workshop-jpeg-quality"), last.quality or _LOSSLESS
    quality = st.select_slider(label, _QUALITIES, first, _quality_name, "quality")
    label = say("workshop-size")
    scale = st.select_slider(label, _SCALES, last.scale, lambda share: str(percent(share)), "size")
    return Treatment(scale, quality or None)


def _quality_name(quality: int | None) -> str:
    return str(quality or say("workshop-lossless"))


def _show_tries(bench: Bench) -> None:
    """Every quality and size that was tried on this paste, the gentlest first."""
    heads = map(say, ("workshop-size", "workshop-quality", "workshop-check", "workshop-outlined"))
    lines = [" | ".join(heads), "---|---|---|---"]
    for tried in sorted(bench.tries, key=lambda tried: (-tried.scale, -(tried.quality or 101))):
        answer, found = bench.tries[tried]
        outlined = "–" if found is None else percent(found)
        cells = percent(tried.scale), _quality_name(tried.quality), wording.label(answer), outlined
        mark = "**" if tried == bench.treatment else ""
        lines.append(" | ".join(f"{mark}{cell}{mark}" for cell in cells))
    st.markdown(f"**{say('workshop-tries')}**")
    st.markdown("\n".join(f"| {line} |" for line in lines))


def _offer_downloads(recipe: Recipe) -> None:
    picture = work.on_click(lambda: recipe.spliced()[0])
    mask = work.on_click(lambda: encode(recipe.spliced()[1].astype("uint8") * 255, "PNG"))
    name = "practice-splice.png" if recipe.treatment.quality is None else "practice-splice.jpg"
    row = st.container(horizontal=True)
    row.download_button(say("workshop-download-splice"), picture, name, on_click="ignore")
    row.download_button(say("workshop-download-mask"), mask, "practice-mask.png", on_click="ignore")
