"""The settings that image generators leave in their files, each in a form of its own.

Each is known by its structure. A caption that merely names a generator is no statement.

Grok's signature cannot be verified, and is the same on an edit as on a new picture.
"""

import re
from collections.abc import Iterator
from typing import Any

from PIL.ExifTags import Base

from splicecore.base.printable import one_line
from splicecore.provenance import description
from splicecore.provenance.comfy import comfy_statement
from splicecore.provenance.metadata import Metadata
from splicecore.provenance.statements import Kind, Statement
from splicecore.provenance.text import as_object, json_object, passage

_PNG_KEYWORDS = (
    "parameters", "Parameters", "prompt", "workflow", "invokeai_metadata", "sd-metadata", "stealth"
)  # fmt: skip
_WEB_UI_SETTINGS = re.compile(r"^Steps: \d+, .*\b(?:Sampler|CFG scale|Seed): .*", re.MULTILINE)
_SECOND_PASS = re.compile("Hires|First pass")
_UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_GROK_SIGNATURE = re.compile(r"Signature: [A-Za-z0-9+/]{64,}={0,2}")
_GENERATING_PROGRAM = re.compile(
    r"(NovelAI|Draw Things|Midjourney|Adobe Firefly|Fooocus|Ideogram AI|Luma AI|reve\.com)\b"
)


def generator_statements(metadata: Metadata) -> list[Statement]:
    """Settings tell an edit from a new picture, so a program's bare name only fills in for them."""
    texts = list(filter(None, _settings_texts(metadata)))
    objects = [*map(json_object, texts), metadata.texts]  # Easy Diffusion has a keyword for each
    read = [comfy_statement(objects), *map(_json_settings, objects), *map(_web_ui, texts)]
    found = list(filter(None, read))
    for caption in description.captions(metadata):
        if job := re.search(f"Job ID: {_UUID}", caption):
            found += _midjourney(caption[: job.start()])
    kind = found[0].kind if found else "generated"
    prompt = passage(metadata.texts.get("Description"))
    return found + [Statement(kind, name, prompt) for name in _programs(metadata)]


def _programs(metadata: Metadata) -> Iterator[str]:
    names = [metadata.tag(Base.Software), metadata.tag(Base.Make), *metadata.xmp["CreatorTool"]]
    names += [metadata.texts.get("Software", ""), metadata.texts.get("Source", "")]
    yield from map(one_line, filter(_GENERATING_PROGRAM.match, names))
    signatures = *description.captions(metadata), *description.comments(metadata)
    is_signed = any(map(_GROK_SIGNATURE.fullmatch, signatures))
    if is_signed and any(re.fullmatch(_UUID, name) for name in description.creators(metadata)):
        yield "Grok"


def _settings_texts(metadata: Metadata) -> Iterator[str]:
    yield from (metadata.texts.get(keyword, "") for keyword in _PNG_KEYWORDS)
    yield from description.comments(metadata)
    # Outside PNG, ComfyUI writes "prompt:{...}" where the camera's name belongs.
    for tag in (Base.Model, Base.Make, Base.ImageDescription):
        yield re.sub(r"^(?i:prompt|workflow):", "", metadata.tag(tag))


def _midjourney(prompt: str) -> Iterator[Statement]:
    """An agency's caption can hold a job number too, but no option such as `--ar 3:2`."""
    if re.search(r" --(ar|v|s|stylize|style|niji|chaos|q|raw|sref|profile)\b", prompt):
        yield Statement("generated", "Midjourney", passage(prompt))


def _web_ui(text: str) -> Statement | None:
    """The prompt, a negative prompt, and a line of settings: AUTOMATIC1111's form."""
    if not (settings := _WEB_UI_SETTINGS.search(text)):
        return None
    prompt = text[: settings.start()].partition("Negative prompt:")[0]
    model = re.search(r"\bModel: ([^,]+)", settings[0])
    # The second pass that enlarges a new picture has a denoising strength too.
    is_redrawn = "Denoising strength: " in settings[0] and not _SECOND_PASS.search(settings[0])
    kind = _kind(is_redrawn or "Mask blur: " in settings[0])
    return _said(kind, "Stable Diffusion web UI", prompt, model and model[1])


def _json_settings(settings: dict[str, Any]) -> Statement | None:
    """One object with a prompt and a sampler's settings."""
    if swarm := as_object(settings.get("sui_image_params")):
        kind = _kind("initimagecreativity" in swarm)
        return _said(kind, "SwarmUI", swarm.get("prompt"), swarm.get("model"))
    if "positive_prompt" in settings and "generation_mode" in settings:
        model = as_object(settings.get("model")).get("name")
        kind = _kind(bool(re.search("paint|img2img", str(settings["generation_mode"]))))
        return _said(kind, "InvokeAI", settings["positive_prompt"], model)
    if "model_weights" in settings and "image" in settings:
        kind = _kind(as_object(settings["image"]).get("type") == "img2img")
        return _said(kind, "InvokeAI", "", settings["model_weights"])
    names = {name.lower().replace(" ", "_"): value for name, value in settings.items()}
    if "prompt" in names and names.keys() & {"steps", "num_inference_steps"} and "seed" in names:
        easy = names.get("use_stable_diffusion_model") or names.get("stable_diffusion_model")
        is_redrawn = re.search("Img2Img|Infill", str(names.get("request_type")))  # NovelAI's
        kind = _kind("prompt_strength" in names or bool(is_redrawn))
        model = easy or names.get("base_model") or names.get("model")
        return _said(kind, "Easy Diffusion" if easy else "", names["prompt"], model)
    return None


def _kind(from_a_picture: bool) -> Kind:
    return "ai_edited" if from_a_picture else "generated"


def _said(kind: Kind, tool: str, prompt: object, model: object) -> Statement:
    return Statement(kind, tool, passage(prompt), model=passage(model))
