"""What a ComfyUI graph says. Only the nodes that the saved picture came through count.

Partner nodes, which call a company's model, are known by that company's name. A loaded picture
whose pixels reach the result makes it an edit; one that lends only a pose, a depth map or a style
does not.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from splicecore.provenance.statements import Statement
from splicecore.provenance.text import as_object, objects_in, passage

# Partner nodes call a company's model, and start with its name.
_PARTNER = (
    r"^(?!.*(?i:scale|background|video|model|latent|loader|encode))"
    r"(Beeble|Bria|ByteDance|Flux|Gemini|Grok|Hunyuan|Ideogram|Kling|Krea|Luma|Magnific|Meta|OpenAI"
    r"|OpenRouter|Qwen|Recraft|Reve|Runway|Stability|Wan)(?![a-z])"
    r"(V\d$|.*(Image|Dalle|Seedream|Banana|Edit|Erase|Expand|Fill|TryOn|VTO|Holding))"
)
_GENERATES = re.compile(rf"KSampler|SamplerCustom|TextEncode|TextToImage|{_PARTNER}")
_BRINGS_A_PICTURE = re.compile("Load ?Image|Image ?Load|Inpaint|NoiseMask")
_EDITS = re.compile("ReferenceLatent|ImageEdit")  # by way of the conditioning
# A picture that comes in through one of these lends a pose or a style, and none of its pixels.
_GUIDANCE = re.compile(r"(positive|negative|conditioning|guider|model|prompt|text|width|height)$")
_MODELS = ("ckpt_name", "unet_name")
_TEXTS = ("text", "t5xxl", "text_g", "prompt")
_MUTED, _BYPASSED = 2, 4


@dataclass
class _Node:
    type: str
    links: dict[str, str]
    """By the name of each input, the node that feeds it."""
    settings: dict[str, Any] = field(default_factory=dict)


_Graph = dict[str, _Node]


def comfy_statement(documents: Iterable[dict[str, Any]]) -> Statement | None:
    """From the graph that was run, or else from the editor's copy, which holds idle nodes too.

    A graph that only resizes or converts a picture generates nothing.
    """
    documents = list(documents)
    graphs = (read(document) for read in (_as_run, _as_drawn) for document in documents)
    graph = next(filter(None, graphs), {})
    ends = _of_type(graph, "Save") or _of_type(graph, "Preview") or list(graph)
    live = _upstream(graph, ends)
    if not any(_GENERATES.search(node.type) for node in live.values()):
        return None
    editing = [key for key, node in live.items() if _EDITS.search(node.type)]
    # This node is how Flux takes a depth map or edges. Its picture starts from an empty latent.
    carrying = {key: node for key, node in live.items() if "InstructPix" not in node.type}
    sources = _upstream(carrying, ends + editing, but=_GUIDANCE).values()
    is_edit = any(_BRINGS_A_PICTURE.search(node.type) for node in sources)
    links = (node.links.get("positive") or node.links.get("guider") for node in live.values())
    positive = list(filter(None, links))
    prompted = _upstream(graph, positive, re.compile("negative")) if positive else live
    return Statement(
        "ai_edited" if is_edit else "generated",
        "ComfyUI",
        prompt=_first_setting(prompted, _TEXTS),
        model=_first_setting(live, _MODELS),
    )


def _as_run(document: dict[str, Any]) -> _Graph:
    """An input is a value, or a link in the form [node, output]."""
    graph = {}
    for key, node in document.items():
        if "class_type" in as_object(node):
            inputs = as_object(node.get("inputs"))
            links = {name: str(to[0]) for name, to in inputs.items() if to and isinstance(to, list)}
            graph[key] = _Node(str(node["class_type"]), links, inputs)
    return graph


def _as_drawn(document: dict[str, Any]) -> _Graph:
    """A link is [its number, the node that it starts at, ...]."""
    if not isinstance(links := document.get("links"), list):
        return {}
    starts = {str(link[0]): str(link[1]) for link in links if isinstance(link, list) and link[1:]}
    inner = _subgraph_types(document)
    graph = {}
    for number, node in enumerate(objects_in(document.get("nodes"))):
        inputs, kind = objects_in(node.get("inputs")), str(node.get("type"))
        if node.get("mode") == _MUTED:
            inputs, kind = [], ""
        elif node.get("mode") == _BYPASSED:  # it hands on the inputs that fit its outputs
            fitting = {str(output.get("type")) for output in objects_in(node.get("outputs"))}
            inputs, kind = [each for each in inputs if str(each.get("type")) in fitting], ""
        fed = {str(each.get("name")): starts.get(str(each.get("link")), "") for each in inputs}
        graph[str(node.get("id", number))] = _Node(inner.get(kind) or kind, fed)
    return graph


def _subgraph_types(document: dict[str, Any]) -> dict[str, str]:
    """A subgraph stands for the first node in it that is switched on and generates."""
    types = {}
    for subgraph in objects_in(as_object(document.get("definitions")).get("subgraphs")):
        nodes = objects_in(subgraph.get("nodes"))
        on = (str(n.get("type")) for n in nodes if n.get("mode") not in (_MUTED, _BYPASSED))
        types[str(subgraph.get("id"))] = next(filter(_GENERATES.search, on), "")
    return types


def _of_type(graph: _Graph, word: str) -> list[str]:
    return [key for key, node in graph.items() if word in node.type]


def _upstream(graph: _Graph, ends: list[str], but: re.Pattern[str] | None = None) -> _Graph:
    """The `ends` and all that feeds them, but for some inputs. The nearest come first."""
    keys, seen = list(ends), set(ends)
    for key in keys:
        for name, source in graph[key].links.items() if key in graph else ():
            if source not in seen and not (but and but.match(name)):
                seen.add(source)
                keys.append(source)
    return {key: graph[key] for key in keys if key in graph}


def _first_setting(nodes: _Graph, names: tuple[str, ...]) -> str:
    values = (passage(node.settings.get(name)) for node in nodes.values() for name in names)
    return next(filter(None, values), "")
