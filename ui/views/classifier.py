"""The parts of the Classifier page."""

import hashlib
from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np
import streamlit as st

from splicecore.base.arrays import FloatArray
from splicecore.base.errors import PhotoError
from splicecore.gkswf import Call, classify
from splicecore.gkswf.descriptor import CHANNELS, FEATURE_NAMES
from splicecore.gkswf.model import Calibration, Model
from splicecore.gkswf.record import records
from splicecore.gkswf.storage import ModelError, bundled_model, load_model
from splicecore.reporting import classifier_wording
from splicecore.reporting.classifier_figures import roc_figure, scatter_figure
from ui import layers
from ui.session.state import Upload, store
from ui.widgets.page_frame import BOX, COMPARE, HOME
from ui.widgets.uploader import NamedBytes, inbox

_TEXTURE_SIDE = 512
_CHANNEL_NAMES = {"Y": "Brightness (Y)", "Cb": "Blue–yellow (Cb)", "Cr": "Red–green (Cr)"}
_DEFAULT_AXES = {"Across": "Y variance", "Up": "Cb variance"}
_CHART = {"displayModeBar": False, "staticPlot": True}


@dataclass(frozen=True)
class OwnModel:
    name: str
    sha256: str
    model: Model


@dataclass(frozen=True)
class Classified:
    call: Call
    textures: list[str]
    """A picture of each channel's texture."""
    block: int


def own_model() -> OwnModel | None:
    return cast(OwnModel | None, st.session_state.get("own_model"))


def classified(upload: Upload, own: OwnModel | None) -> Classified | str:
    """The call and the texture maps, or why there are none."""
    key = "classifier", own and own.sha256
    return upload.results.get(key, "Measuring the texture", _classified, upload, own)


def show_call(call: Call, own: OwnModel | None) -> None:
    tone = "inconsistent" if call.label == "spliced" else call.label
    with st.container(key=f"verdict_{tone}"):
        st.header(classifier_wording.headline(call), anchor=False)
    if own:
        st.text(f"This call comes from your own model: {own.name}")
    trust, where = st.columns([3, 2], gap="medium")
    with trust:
        st.subheader("How far to trust this", anchor=False)
        if not call.unfamiliar:
            _show_gauge(call.probability, _model(own).calibration)
        st.markdown(classifier_wording.track_record(call, own.model if own else None))
        st.caption(
            "The probability is for a pile of photos of which half are spliced. Never accuse "
            "anyone, or clear a photo, on this call alone."
        )
    with where:
        st.subheader("To see where", anchor=False)
        st.markdown(f"{classifier_wording.CANNOT_LOCATE} These pages can:")
        with st.container(horizontal=True):
            st.page_link(HOME, label="Run the full check", icon=":material/search:")
            st.page_link(COMPARE, label="Compare two models", icon=":material/compare:")
            st.page_link(BOX, label="Draw a box", icon=":material/crop_free:")


def show_textures(result: Classified) -> None:
    st.subheader("What the classifier measures", anchor=False)
    for column, channel, texture in zip(st.columns(3), CHANNELS, result.textures, strict=True):
        name = _CHANNEL_NAMES[channel]
        column.html(
            f'<b>{name}</b><img src="{texture}" alt="Texture map: {name}" '
            'style="width: 100%; max-height: 22rem; object-fit: contain; object-position: left">'
        )
    st.caption(
        f"The texture value (GKSWF) of each block of {result.block}×{result.block} pixels, from "
        "its lowest possible (black) to its highest (white). These are not suspicion maps. Each "
        "is boiled down to four numbers, and the classifier sees only those twelve."
    )


def show_charts(call: Call, own: OwnModel | None) -> None:
    scatter, roc = st.columns(2, gap="medium")
    with scatter:
        _show_scatter(call, _model(own))
    with roc:
        st.subheader("Finds against false alarms (ROC)", anchor=False)
        curves = {one.name: one.roc for one in records(own.model if own else None) if one.roc}
        st.plotly_chart(roc_figure(curves), theme=None, config=_CHART, key="roc", alt="ROC curves")
        st.caption(
            "The nearer a curve comes to the top left corner, the better. In brackets is the area "
            "under it (AUC): 1 is perfect. The model did not learn from these photos."
        )


def show_features(upload: Upload, call: Call) -> None:
    values = call.features.tolist()
    st.dataframe(
        {"Feature": FEATURE_NAMES, "Value": [f"{value:.6g}" for value in values]},
        height="content",
        width="content",
    )
    table = f"{','.join(FEATURE_NAMES)}\r\n{','.join(map(repr, values))}\r\n"
    name = f"{upload.stem}-features.csv"
    st.download_button("Download the features (CSV)", table, name, "text/csv", on_click="ignore")


def offer_own_model() -> None:
    with st.expander("Use a model of your own", key="own_model_section", on_change="rerun"):
        st.markdown(
            "`splicecheck train FOLDER --out MODEL.npz` fits a model on your own photos. "
            "It applies to this page only, and until you close the tab."
        )
        inbox("The model file (.npz)", "model_file", _receive)
        if problem := st.session_state.pop("own_model_problem", None):
            st.error(problem)
        if own_model():
            st.button("Go back to the bundled model", on_click=_forget)


def _receive(files: list[NamedBytes]) -> None:
    name, data = files[0]
    try:
        own = OwnModel(name, hashlib.sha256(data).hexdigest(), load_model(data))
    except ModelError as error:
        st.session_state["own_model_problem"] = str(error)
    else:
        store("own_model", own)


def _forget() -> None:
    st.session_state.pop("own_model", None)


def _model(own: OwnModel | None) -> Model:
    return own.model if own else bundled_model()


def _classified(upload: Upload, own: OwnModel | None) -> Classified | str:
    photo, model = upload.photo, _model(own)
    try:
        call = classify(photo, model)
    except PhotoError as error:
        return str(error)
    descriptor = model.descriptor
    pictures = [_picture(texture, *descriptor.bounds) for texture in photo.derived(descriptor)]
    return Classified(call, pictures, descriptor.block)


def _picture(texture: FloatArray, low: float, high: float) -> str:
    """In grey, so that nobody takes it for a suspicion map."""
    grey = ((texture - low) / (high - low) * 255).clip(0, 255).astype(np.uint8)
    zoom = _TEXTURE_SIDE / max(grey.shape)
    size = [max(round(side * zoom), 1) for side in grey.shape[::-1]]
    how = cv2.INTER_NEAREST if zoom > 1 else cv2.INTER_AREA
    return layers.jpeg_uri(np.asarray(cv2.resize(grey, size, interpolation=how), np.uint8))


def _show_gauge(probability: float, calibration: Calibration) -> None:
    low, high = f"{calibration.low:.0%}", f"{calibration.high:.0%}"
    zones = f"#9dbfdb {low}, #dcdfe2 {low} {high}, #f0c674 {high}"
    st.html(
        f"""<div class="legend"><div class="scale" style="flex: 1">
          <div class="colours" style="background: linear-gradient(to right, {zones})">
            <i title="this photo" style="left: {probability:.1%}; background: black"></i>
          </div>
          <span>under {low}: not spliced</span><span>too close</span>
          <span>over {high}: spliced</span>
        </div></div>"""
    )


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
