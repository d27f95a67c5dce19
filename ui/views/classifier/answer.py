"""The classifier's side and what it is worth, beside Home's answer."""

from contextlib import suppress
from pathlib import Path

import streamlit as st

from splicecore.gkswf import Call
from splicecore.provenance import wording as origin_wording
from splicecore.provenance.origin import read_origin
from splicecore.provenance.trust import TrustListError
from splicecore.rendering import classifier_wording
from ui.session import analyses
from ui.session.open_photo import OpenPhoto
from ui.views.classifier.classifying import Classified
from ui.views.classifier.own_model import OwnModel
from ui.widgets.main_verdict import show_main_verdict

_WIDEST_LEAN = 3.0
"""The ends of the gauge. An SVM is sure of its training photos from 1 on."""


def show_answer(opened: OpenPhoto, result: Classified, own: OwnModel | None) -> None:
    call = result.call
    opinion, check = st.columns(2, gap="medium")
    with opinion, st.container(key="verdict_opinion"):
        st.header(classifier_wording.headline(call), anchor=False)
        if own:
            st.text(f"This opinion comes from your own model: {own.name}")
        _show_gauge(call)
        st.markdown(f"**{classifier_wording.track_record(call, result.band, result.own)}**")
        st.markdown(classifier_wording.CAVEAT)
    with check:
        _show_check(opened, call)


def _show_gauge(call: Call) -> None:
    place = 0.5 + max(min(call.lean / _WIDEST_LEAN, 1), -1) / 2
    names = classifier_wording.SIDE_NAMES
    ends = "".join(
        f"<b>{name}</b>" if side == call.side and not call.unfamiliar else f"<span>{name}</span>"
        for side, name in names.items()
    )
    st.html(Path(__file__).with_name("gauge.css"))
    st.html(
        f"""<div class="gauge{" void" * call.unfamiliar}" role="img"
          aria-label="Gauge: the needle is on the side “{names[call.side]}”">
          <div class="track"><i style="left: {place:.1%}"></i></div>{ends}
        </div>"""
    )


def _show_check(opened: OpenPhoto, call: Call) -> None:
    finding = analyses.finding(opened)
    with suppress(TrustListError):  # Home reports that.
        if statement := read_origin(opened.data).statement:
            with st.container(key="verdict_declared"):
                st.header(str(origin_wording.headline(statement)), anchor=False)
                st.markdown("That label counts for more than the classifier’s side.")
    with st.container(border=True):
        show_main_verdict(finding)
        st.markdown(classifier_wording.beside_check(call, finding))
