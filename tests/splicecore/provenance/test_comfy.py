import pytest

from splicecore.provenance.comfy import comfy_statement


def node(kind, **inputs):
    """An input that is a number is a link to that node."""
    links = {name: [str(to), 0] if isinstance(to, int) else to for name, to in inputs.items()}
    return {"class_type": kind, "inputs": links}


def run(changes):
    graph = {
        1: node("LoadImage", image="photo.jpg"),
        2: node("VAEEncode", pixels=1),
        3: node("EmptyLatentImage"),
        4: node("CLIPTextEncode", text="a shark"),
        5: node("KSampler", positive=4, latent_image=3),
        6: node("VAEDecode", samples=5),
        7: node("SaveImage", images=6),
    }
    return {str(key): each for key, each in (graph | changes).items()}


def drawn(sampler_mode):
    """The editor's copy of image-to-image: each node feeds the next."""
    chain = [
        ("LoadImage", "", "IMAGE"),
        ("VAEEncode", "IMAGE", "LATENT"),
        ("KSampler", "LATENT", "LATENT"),
        ("VAEDecode", "LATENT", "IMAGE"),
        ("SaveImage", "IMAGE", ""),
    ]
    nodes = [
        {
            "id": number,
            "type": kind,
            "mode": sampler_mode if kind == "KSampler" else 0,
            "inputs": [{"name": "in", "type": taken, "link": 10 + number}],
            "outputs": [{"type": given}],
        }
        for number, (kind, taken, given) in enumerate(chain)
    ]
    return {"nodes": nodes, "links": [[11 + number, number, 0] for number in range(4)]}


def kind_of(*documents):
    statement = comfy_statement(documents)
    return statement and statement.kind


GRAPHS = {
    "a photo that lies idle": ({}, "generated"),
    "an idle inpainting node": ({8: node("VAEEncodeForInpaint", pixels=1)}, "generated"),
    "image-to-image": ({5: node("KSampler", positive=4, latent_image=2)}, "ai_edited"),
    "a photo for its pose": ({4: node("ControlNetApply", image=1)}, "generated"),
    "a photo for its depth": ({3: node("InstructPixToPixConditioning", pixels=1)}, "generated"),
    "a photo for its size": ({3: node("EmptyLatentImage", width=1)}, "generated"),
    "a photo to edit by prompt": ({4: node("ReferenceLatent", latent=2)}, "ai_edited"),
    "a photo saved past an idle sampler": ({7: node("SaveImage", images=1)}, None),
    "a partner": ({6: node("IdeogramV3", prompt="a shark")}, "generated"),
    "a partner's edit": (
        {6: node("GeminiNanoBanana2", **{"model.images.image_1": 1})},
        "ai_edited",
    ),
    "a partner's cut-out": ({6: node("BriaRemoveImageBackground", image=1)}, None),
    "a resize for a model": ({6: node("FluxKontextImageScale", image=1)}, None),
}


@pytest.mark.parametrize(("changes", "kind"), GRAPHS.values(), ids=GRAPHS)
def test_only_what_the_saved_picture_came_through_counts(changes, kind):
    assert kind_of(run(changes)) == kind


def test_the_prompt_is_the_live_one():
    idle = {0: node("KSampler", positive=8), 8: node("CLIPTextEncode", text="a cat")}
    assert comfy_statement([run(idle)]).prompt == "a shark"
    assert comfy_statement([run({6: node("OpenAIGPTImage1", prompt="a fox")})]).prompt == "a fox"


@pytest.mark.parametrize(("mode", "kind"), [(0, "ai_edited"), (2, None), (4, None)])
def test_a_muted_or_bypassed_sampler_generates_nothing(mode, kind):
    assert kind_of(drawn(mode)) == kind


def test_the_graph_that_was_run_counts_before_the_editor_s_copy():
    assert kind_of(drawn(0), run({7: node("SaveImage", images=1)})) is None


@pytest.mark.parametrize(("mode", "kind"), [(0, "ai_edited"), (4, None)])
def test_a_subgraph_generates_if_a_node_in_it_does(mode, kind):
    document = drawn(0)
    document["nodes"][2]["type"] = "0a-1b"
    inner = {"id": "0a-1b", "nodes": [{"type": "KSampler", "mode": mode}]}
    assert kind_of(document | {"definitions": {"subgraphs": [inner]}}) == kind
