"""The settings that image generators leave in their files, each in a form of its own.

Each is known by its structure. A caption that merely names a generator is no statement.
"""

import re
from collections.abc import Iterator
from typing import Any

from PIL.ExifTags import Base

from splicecore.base.printable import one_line
from splicecore.provenance import description
from splicecore.provenance.metadata import Metadata
from splicecore.provenance.statements import Kind, Statement
from splicecore.provenance.text import as_object, json_object, passage

_PNG_KEYWORDS = (
    "parameters", "Parameters", "prompt", "workflow", "invokeai_metadata", "sd-metadata"
)  # fmt: skip
_WEB_UI_SETTINGS = re.compile(r"^Steps: \d+, .*\b(?:Sampler|CFG scale|Seed): .*", re.MULTILINE)
_MIDJOURNEY_JOB = re.compile(r"Job ID: [0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_COMFY_SAMPLER = re.compile(r"Sampler|TextEncode|TextToImage|ImageNode")
_COMFY_MODELS = ("ckpt_name", "unet_name")
_COMFY_TEXTS = ("text", "t5xxl", "text_g", "prompt")
_GENERATING_PROGRAMS = ("NovelAI", "Draw Things", "Midjourney", "Adobe Firefly", "Fooocus")


def generator_statements(metadata: Metadata) -> Iterator[Statement]:
    for text in filter(None, _settings_texts(metadata)):
        settings = json_object(text)
        if found := _comfy(settings) or _json_settings(settings) or _web_ui(text):
            yield found
    for caption in description.captions(metadata):
        if job := _MIDJOURNEY_JOB.search(caption):
            yield from _midjourney(caption[: job.start()])
    png_program = metadata.texts.get("Software", "")
    for program in (metadata.tag(Base.Software), png_program, *metadata.xmp["CreatorTool"]):
        if program.startswith(_GENERATING_PROGRAMS):
            prompt = passage(metadata.texts.get("Description"))
            yield Statement("generated", one_line(program), prompt)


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
    kind = _kind(inpainted="Mask blur: " in settings[0])
    return _said(kind, "Stable Diffusion web UI", prompt, model and model[1])


def _json_settings(settings: dict[str, Any]) -> Statement | None:
    """One object with a prompt and a sampler's settings."""
    if swarm := as_object(settings.get("sui_image_params")):
        return _said("generated", "SwarmUI", swarm.get("prompt"), swarm.get("model"))
    if "positive_prompt" in settings and "generation_mode" in settings:
        model = as_object(settings.get("model")).get("name")
        kind = _kind(inpainted="paint" in str(settings["generation_mode"]))
        return _said(kind, "InvokeAI", settings["positive_prompt"], model)
    if "model_weights" in settings and "image" in settings:
        return _said("generated", "InvokeAI", "", settings["model_weights"])
    names = {name.lower(): value for name, value in settings.items()}
    if "prompt" in names and names.keys() & {"steps", "num_inference_steps"} and "seed" in names:
        model = names.get("base_model") or names.get("model")
        return _said("generated", "", names["prompt"], model)
    return None


def _comfy(graph: dict[str, Any]) -> Statement | None:
    """ComfyUI's graph. One that only resizes or converts a picture generates nothing."""
    nodes = {key: node for key, node in graph.items() if "class_type" in as_object(node)}
    drawn = graph.get("nodes") if "links" in graph else None  # the editor's own copy of the graph
    types = [str(node["class_type"]) for node in nodes.values()]
    types += [str(as_object(node).get("type")) for node in drawn] if isinstance(drawn, list) else []
    if not any(map(_COMFY_SAMPLER.search, types)):
        return None
    inputs = {key: as_object(node.get("inputs")) for key, node in nodes.items()}
    model = next(
        (each[key] for each in inputs.values() for key in _COMFY_MODELS if key in each), ""
    )
    inpainted = any(re.search("Inpaint|NoiseMask", name) for name in types)
    return _said(_kind(inpainted), "ComfyUI", _comfy_prompt(inputs), model)


def _comfy_prompt(inputs: dict[str, dict[str, Any]]) -> str:
    """The first text upstream of a sampler's positive input. A link is [node, output]."""
    links = [each.get("positive") or each.get("guider") for each in inputs.values()]
    seen = set()
    for link in links:
        if not (isinstance(link, list) and link) or (key := str(link[0])) in seen:
            continue
        seen.add(key)
        node = inputs.get(key, {})
        if prompt := next(filter(None, (passage(node.get(name)) for name in _COMFY_TEXTS)), ""):
            return prompt
        links += [value for name, value in node.items() if name != "negative"]
    return ""


def _kind(inpainted: bool) -> Kind:
    return "ai_edited" if inpainted else "generated"


def _said(kind: Kind, tool: str, prompt: object, model: object) -> Statement:
    return Statement(kind, tool, passage(prompt), model=passage(model))
