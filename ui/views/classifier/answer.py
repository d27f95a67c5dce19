"""The classifier's number or side and what it is worth, beside Home's answer."""

from pathlib import Path

import streamlit as st

from splicecore.base.printable import printable
from splicecore.gkswf import Call
from splicecore.messages import say
from splicecore.rendering import classifier_wording
from ui.session import analyses
from ui.session.open_photo import OpenPhoto
from ui.views.classifier.classifying import Classified
from ui.views.classifier.own_model import OwnModel
from ui.widgets.main_verdict import show_main_verdict

_WIDEST_LEAN = 3.0
"""The ends of the gauge. An SVM is sure of its training photos from 1 on."""


def show_answer(opened: OpenPhoto, result: Classified, own: OwnModel | None) -> None:
    opinion = result.opinion
    left, right = st.columns(2, gap="medium")
    with left, st.container(key="verdict_opinion"):
        st.header(classifier_wording.headline(opinion), anchor=False)
        if own:
            st.text(say("classifier-own-in-use", name=printable(own.name)))
        if opinion.names_side:
            _show_gauge(opinion.call)
        st.markdown(f"**{classifier_wording.track_record(opinion)}**")
        st.markdown(classifier_wording.caveat(opinion))
    case = analyses.case(opened)
    with right, st.container(border=True):
        show_main_verdict(case)
        st.markdown(classifier_wording.beside_check(opinion, case))


def _show_gauge(call: Call) -> None:
    place = 0.5 + max(min(call.lean / _WIDEST_LEAN, 1), -1) / 2
    names = {"not_spliced": say("classifier-not_spliced"), "spliced": say("classifier-spliced")}
    ends = "".join(
        f"<b>{name}</b>" if side == call.side else f"<span>{name}</span>"
        for side, name in names.items()
    )
    label = say("classifier-gauge", side=names[call.side])
    st.html(Path(__file__).with_name("gauge.css"))
    st.html(
        f"""<div class="gauge" role="img" aria-label="{label}">
          <div class="track"><i style="left: {place:.1%}"></i></div>{ends}
        </div>"""
    )
