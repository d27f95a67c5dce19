"""What a file can say of how it was made.

- "generated": the source type trainedAlgorithmicMedia, a generator's own metadata, or a generated
  parent.
- "ai_edited": compositeWithTrainedAlgorithmicMedia, compositeSynthetic, a generative action on an
  opened picture, an ingredient that involves AI, or settings that start from a picture.
- "composite": composite, compositeCapture, or a placed ingredient.

Made on a computer and screen captures are told, and are no sign. A phone's own processing
(computationalCapture, or algorithmicallyEnhanced alone) is no statement.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from splicecore.provenance.discretion import is_product_name
from splicecore.provenance.validation import Status

Declared = Literal["generated", "ai_edited", "composite"]
Kind = Literal["generated", "ai_edited", "composite", "computer_made", "screen_capture"]
"""The weightiest first."""

_SOURCE_TYPES: dict[str, Kind] = {  # cv.iptc.org/newscodes/digitalsourcetype, in lower case
    "trainedalgorithmicmedia": "generated",
    "trainedalgorithmicdata": "generated",
    "compositewithtrainedalgorithmicmedia": "ai_edited",
    "compositedwithtrainedalgorithmicmedia": "ai_edited",
    "compositesynthetic": "ai_edited",
    "composite": "composite",
    "compositecapture": "composite",
    "algorithmicmedia": "computer_made",
    "datadrivenmedia": "computer_made",
    "digitalart": "computer_made",
    "digitalcreation": "computer_made",
    "virtualrecording": "computer_made",
    "screencapture": "screen_capture",
}
_BEST_FIRST: tuple[Status, ...] = (
    "trusted",
    "valid",
    "expired",
    "unverifiable",
    "broken",
    "remote",
    "absent",
)


@dataclass(frozen=True)
class Statement:
    kind: Kind
    tool: str = ""
    prompt: str = ""
    parts: tuple[str, ...] = ()
    """The names of the ingredients that were placed in the picture."""
    signature: Status = "absent"
    """The standing of the weakest signature that it rests on; `absent` if it is not signed."""
    signer: str = ""
    model: str = ""
    """The file of weights, whose name and folder its user chose."""

    @property
    def declared(self) -> Declared | None:
        """The kind, if it means that the picture is not one capture of a scene."""
        return self.kind if self.kind in ("generated", "ai_edited", "composite") else None

    @property
    def involves_ai(self) -> bool:
        return self.kind in ("generated", "ai_edited")

    def discreet(self) -> "Statement":
        """Only what can name no place and no source. A signer on the trust list is a product."""
        return Statement(
            self.kind,
            tool=self.tool if is_product_name(self.tool) else "",
            signature=self.signature,
            signer=self.signer if self.signature == "trusted" else "",
        )


def kind_of(source_type: str) -> Kind | None:
    """What a digital source type says. A capture or a plain enhancement says nothing here."""
    name = source_type.strip().rstrip("/").replace(":", "/").rpartition("/")[2]
    return _SOURCE_TYPES.get(name.lower())


def signature_rank(status: Status) -> int:
    """0 for the signature that is worth most."""
    return _BEST_FIRST.index(status)


def weightiest(statements: Iterable[Statement]) -> Statement | None:
    """The one to lead with: by its kind, then by its signature, then the first."""
    return min(
        statements,
        key=lambda each: (get_args(Kind).index(each.kind), signature_rank(each.signature)),
        default=None,
    )
