"""A model that the visitor trained, in the place of the bundled one."""

import hashlib
import io
import zipfile
from dataclasses import dataclass

import streamlit as st

from splicecore.gkswf.model import Model
from splicecore.gkswf.storage import ModelError, load_model
from splicecore.messages import say
from ui.session.held_photo import NamedBytes
from ui.session.page_work import PageWork
from ui.session.state import forget, kept
from ui.widgets.uploader import inbox


@dataclass(frozen=True)
class OwnModel:
    name: str
    sha256: str
    model: Model
    size: int
    """Its bytes, unpacked."""


@dataclass
class _Choice(PageWork):
    own: OwnModel | None = None

    @property
    def bulk(self) -> int:
        return self.own.size if self.own else 0


def own_model() -> OwnModel | None:
    return kept(_Choice).own


def offer_own_model() -> None:
    with st.expander(say("classifier-own"), key="own_model_section", on_change="rerun"):
        st.markdown(say("classifier-own-advice"))
        inbox(say("classifier-own-file"), "model_file", _receive)
        if problem := st.session_state.pop("own_model_problem", None):
            st.error(str(problem))
        if own_model():
            st.button(say("classifier-own-drop"), on_click=forget, args=(_Choice,))


def _receive(files: list[NamedBytes]) -> None:
    name, data = files[0]
    try:
        model = load_model(data)
        size = sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(data)).infolist())
        kept(_Choice).own = OwnModel(name, hashlib.sha256(data).hexdigest(), model, size)
    except ModelError as error:
        st.session_state["own_model_problem"] = error.message
