"""The page's heavy work: the call, and a picture of each channel's texture."""

from dataclasses import dataclass

import cv2
import numpy as np

from splicecore.base.arrays import FloatArray
from splicecore.base.errors import PhotoError
from splicecore.gkswf import classify
from splicecore.gkswf.model import Model
from splicecore.gkswf.storage import bundled_model
from splicecore.messages import Message, say
from splicecore.rendering.classifier_wording import Opinion, opinion_of
from splicecore.runtime.bands import band_of
from ui import layers
from ui.session.open_photo import OpenPhoto
from ui.session.results import results_of
from ui.views.classifier.own_model import OwnModel

_TEXTURE_SIDE = 512


@dataclass(frozen=True)
class Classified:
    opinion: Opinion
    textures: list[str]
    own: Model | None
    """The visitor's model, if the call is not the bundled one's."""

    @property
    def model(self) -> Model:
        return self.own or bundled_model()


def classified(opened: OpenPhoto, own: OwnModel | None) -> Classified | Message:
    """The call and the texture maps, or why there are none."""
    key, model = ("classifier", own and own.sha256), own and own.model
    return results_of(opened).get(key, say("classifier-measuring"), _classified, opened, model)


def _classified(opened: OpenPhoto, own: Model | None) -> Classified | Message:
    photo, descriptor = opened.photo, (own or bundled_model()).descriptor
    try:
        call = classify(photo, own)
    except PhotoError as error:
        return error.message
    pictures = [_picture(texture, *descriptor.bounds) for texture in photo.derived(descriptor)]
    return Classified(opinion_of(call, band_of(photo), own), pictures, own)


def _picture(texture: FloatArray, low: float, high: float) -> str:
    """In grey, so that nobody takes it for a suspicion map."""
    grey = ((texture - low) / (high - low) * 255).clip(0, 255).astype(np.uint8)
    zoom = _TEXTURE_SIDE / max(grey.shape)
    size = [max(round(side * zoom), 1) for side in grey.shape[::-1]]
    how = cv2.INTER_NEAREST if zoom > 1 else cv2.INTER_AREA
    return layers.jpeg_uri(np.asarray(cv2.resize(grey, size, interpolation=how), np.uint8))
