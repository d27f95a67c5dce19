"""A model that the visitor trained, in the place of the bundled one."""

import hashlib
from dataclasses import dataclass

import streamlit as st

from splicecore.gkswf.model import Model
from splicecore.gkswf.storage import ModelError, load_model
from ui.session.state import forget, keep, kept
from ui.widgets.uploader import NamedBytes, inbox

_KEY = "own_model"


@dataclass(frozen=True)
class OwnModel:
    name: str
    sha256: str
    model: Model


def own_model() -> OwnModel | None:
    return kept(_KEY, lambda: None)


def offer_own_model() -> None:
    with st.expander("Use a model of your own", key="own_model_section", on_change="rerun"):
        st.markdown(
            "`splicecheck train FOLDER --out MODEL.npz` fits a model on your own photos. "
            "It applies to this page only, and only in your tab."
        )
        inbox("The model file (.npz)", "model_file", _receive)
        if problem := st.session_state.pop("own_model_problem", None):
            st.error(problem)
        if own_model():
            st.button("Go back to the bundled model", on_click=forget, args=(_KEY,))


def _receive(files: list[NamedBytes]) -> None:
    name, data = files[0]
    try:
        keep(_KEY, OwnModel(name, hashlib.sha256(data).hexdigest(), load_model(data)))
    except ModelError as error:
        st.session_state["own_model_problem"] = str(error)
