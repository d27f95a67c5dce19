"""What the classifier measures, and the statistics behind its side."""

import streamlit as st

from splicecore.gkswf import Call
from splicecore.gkswf.descriptor import CHANNELS, FEATURE_NAMES
from splicecore.gkswf.model import Model
from splicecore.gkswf.record import record_of
from splicecore.messages import Message, say
from splicecore.rendering import classifier_wording
from splicecore.rendering.classifier_figures import feature_name, roc_figure, scatter_figure
from ui.session.open_photo import OpenPhoto
from ui.views.classifier.classifying import Classified

_DEFAULT_AXES = {"across": 1, "up": 5}  # the variances of Y and Cb
_FEATURES = range(len(FEATURE_NAMES))
_CHART = {"displayModeBar": False, "staticPlot": True}


def show_textures(result: Classified) -> None:
    st.subheader(say("classifier-textures"), anchor=False)
    st.caption(say("classifier-textures-note", block=result.model.descriptor.block))
    for column, channel, texture in zip(st.columns(3), CHANNELS, result.textures, strict=True):
        name = say(f"classifier-channel-{channel}")
        description = say("classifier-texture", channel=name)
        column.html(
            f'<b>{name}</b><img src="{texture}" alt="{description}" '
            'style="width: 100%; max-height: 22rem; object-fit: contain; object-position: left">'
        )


def show_details(opened: OpenPhoto, result: Classified) -> None:
    call = result.opinion.call
    further = result.model.descriptor.size - len(FEATURE_NAMES)
    extended = say("classifier-extended", count=further) if further else ""
    st.markdown(f"{say('classifier-method')} {extended}")
    st.markdown("\n\n".join(classifier_wording.details(result.opinion)))
    scatter, roc = st.columns(2, gap="medium")
    with scatter:
        _show_scatter(call, result.model)
    if not result.own or result.own.training.leak == "none":  # A leak would flatter its curve.
        with roc:
            _show_roc(result.own)
    _show_features(opened, call)


@st.fragment
def _show_scatter(call: Call, model: Model) -> None:
    title = say("classifier-scatter")
    st.subheader(title, anchor=False)
    chart = st.container()
    with st.container(horizontal=True):
        across, up = (
            st.selectbox(say(f"classifier-axis-{axis}"), _FEATURES, default, feature_name)
            for axis, default in _DEFAULT_AXES.items()
        )
    figure = scatter_figure(model.training, call.features, (across, up))
    chart.plotly_chart(figure, theme=None, config=_CHART, key="scatter", alt=title)
    st.caption(say("classifier-scatter-note"))


def _show_roc(own: Model | None) -> None:
    st.subheader(say("classifier-roc"), anchor=False)
    curves = record_of(own).curves
    figure = roc_figure({Message("classifier-set", name=name): curves[name] for name in curves})
    st.plotly_chart(figure, theme=None, config=_CHART, key="roc", alt=say("classifier-roc"))
    st.caption(say("classifier-roc-note"))


def _show_features(opened: OpenPhoto, call: Call) -> None:
    st.subheader(say("classifier-features"), anchor=False)
    values = call.features.tolist()
    columns = {
        say("classifier-column-feature"): [feature_name(index) for index in _FEATURES],
        say("classifier-column-value"): [f"{value:.6g}" for value in values],
    }
    st.table(columns, width="content")
    table = f"{','.join(FEATURE_NAMES)}\r\n{','.join(map(repr, values))}\r\n"
    name = f"{opened.stem}-features.csv"
    st.download_button(say("classifier-download"), table, name, "text/csv", on_click="ignore")
