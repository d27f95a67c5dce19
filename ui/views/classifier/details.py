"""What the classifier measures, and the statistics behind its side."""

import streamlit as st

from splicecore.gkswf import Call
from splicecore.gkswf.descriptor import CHANNELS, FEATURE_NAMES
from splicecore.gkswf.model import Model
from splicecore.gkswf.record import record_of
from splicecore.rendering import classifier_wording
from splicecore.rendering.classifier_figures import roc_figure, scatter_figure
from ui.session.open_photo import OpenPhoto
from ui.views.classifier.classifying import Classified

_CHANNEL_NAMES = {"Y": "Brightness", "Cb": "Blue–yellow", "Cr": "Red–green"}
_DEFAULT_AXES = {"Across": "Y variance", "Up": "Cb variance"}
_CHART = {"displayModeBar": False, "staticPlot": True}


def show_textures(result: Classified) -> None:
    st.subheader("What the classifier measures", anchor=False)
    block = result.model.descriptor.block
    st.caption(
        f"The texture of each square of {block}×{block} pixels: the busiest ones are white. "
        "These are not maps of suspicion. Each is boiled down to four numbers, and the classifier "
        "sees only those twelve."
    )
    for column, channel, texture in zip(st.columns(3), CHANNELS, result.textures, strict=True):
        name = _CHANNEL_NAMES[channel]
        column.html(
            f'<b>{name}</b><img src="{texture}" alt="Texture map: {name}" '
            'style="width: 100%; max-height: 22rem; object-fit: contain; object-position: left">'
        )


def show_details(opened: OpenPhoto, result: Classified) -> None:
    st.markdown(
        "The method is a support vector machine (SVM) on 12 features of the generalised k-symbol "
        "Whittaker function (GKSWF), in brightness (Y), blue–yellow (Cb) and red–green (Cr)."
    )
    st.markdown("\n\n".join(classifier_wording.details(result.call, result.band, result.own)))
    scatter, roc = st.columns(2, gap="medium")
    with scatter:
        _show_scatter(result.call, result.model)
    with roc:
        _show_roc(result.own)
    _show_features(opened, result.call)


@st.fragment
def _show_scatter(call: Call, model: Model) -> None:
    st.subheader("This photo among the training photos", anchor=False)
    chart = st.container()
    with st.container(horizontal=True):
        across, up = (
            FEATURE_NAMES.index(st.selectbox(axis, FEATURE_NAMES, FEATURE_NAMES.index(default)))
            for axis, default in _DEFAULT_AXES.items()
        )
    figure = scatter_figure(model.training, call.features, (across, up))
    chart.plotly_chart(figure, theme=None, config=_CHART, key="scatter", alt="Scatter plot")
    st.caption(
        "Two of the twelve features. Where the two kinds mix, texture cannot tell them apart."
    )


def _show_roc(own: Model | None) -> None:
    st.subheader("Finds against false alarms (ROC)", anchor=False)
    figure = roc_figure(record_of(own).curves)
    st.plotly_chart(figure, theme=None, config=_CHART, key="roc", alt="ROC curves")
    st.caption(
        "The nearer a curve comes to the top left corner, the better. In brackets is the area "
        "under it (AUC): 1 is perfect. The model did not learn from these photos."
    )


def _show_features(opened: OpenPhoto, call: Call) -> None:
    st.subheader("The 12 features", anchor=False)
    values = call.features.tolist()
    st.dataframe(
        {"Feature": FEATURE_NAMES, "Value": [f"{value:.6g}" for value in values]},
        height="content",
        width="content",
    )
    table = f"{','.join(FEATURE_NAMES)}\r\n{','.join(map(repr, values))}\r\n"
    name = f"{opened.stem}-features.csv"
    st.download_button("Download the features (CSV)", table, name, "text/csv", on_click="ignore")
