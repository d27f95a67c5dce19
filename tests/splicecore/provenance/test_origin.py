import html
import json
import struct
import zlib
from dataclasses import replace

import numpy as np
import pytest
from PIL.ExifTags import IFD, Base
from PIL.PngImagePlugin import PngInfo

from splicecore.imaging.loading import load_photo
from splicecore.provenance import wording
from splicecore.provenance.facts import read_facts
from splicecore.provenance.origin import read_origin
from splicecore.rendering.rendering import render
from tests.files import exif, exif_with_location, png_chunk, saved, xmp
from tests.signing import RGB, SOURCE_TYPES, action, created, edited, signed

pytestmark = pytest.mark.filterwarnings("ignore:::PIL")

CAPTURE = signed(created("digitalCapture"))
GENERATED = signed(created("trainedAlgorithmicMedia", softwareAgent={"name": "Model 4"}))
WEB_UI = (
    "a flood, 洪水\nNegative prompt: blurry\nSteps: 20, Sampler: Euler a, Seed: 1, Model: xl, V: 1"
)
GRAPH = {
    "3": {"class_type": "KSampler", "inputs": {"negative": ["7", 0], "positive": ["5", 0]}},
    "5": {"class_type": "Guide", "inputs": {"negative": ["7", 0], "a": ["5", 0], "b": ["6", 0]}},
    "7": {"class_type": "CLIPTextEncode", "inputs": {"text": "blurry"}},
    "6": {"class_type": "CLIPTextEncode", "inputs": {"text": "a shark"}},
    "4": {"class_type": "CheckpointLoaderSimple", "inputs": {"ckpt_name": "xl"}},
}
JOB = "Job ID: 01234567-89ab-cdef-0123-456789abcdef"


def labelled(source_type, more="", name="DigitalSourceType"):
    return xmp(f'Iptc4xmpExt:{name}="{SOURCE_TYPES}{source_type}" {more}')


def png(**texts):
    info = PngInfo()
    for keyword, value in texts.items():
        info.add_text(keyword, value if isinstance(value, str) else json.dumps(value), zip=True)
    return saved(RGB, "PNG", pnginfo=info)


def commented(comment, format="JPEG"):
    tags = exif()
    tags[IFD.Exif] = {Base.UserComment: comment}
    return saved(RGB, format, exif=tags.tobytes())


def segment(body):
    return b"\xff\xe1" + (len(body) + 2).to_bytes(2) + body


def told(data):
    statement = read_origin(data).statement
    model = [statement.model] if statement.model else []
    return statement.kind, statement.tool, statement.prompt, *model


@pytest.mark.parametrize(
    ("source_type", "declared"),
    {
        "trainedAlgorithmicMedia": "generated",
        "compositeWithTrainedAlgorithmicMedia": "ai_edited",
        "compositeSynthetic": "ai_edited",
        "compositeCapture": "composite",
        "composite": "composite",
        "digitalCapture": None,
        "computationalCapture": None,
        "algorithmicallyEnhanced": None,
        "algorithmicMedia": None,
        "humanEdits": None,
        "screenCapture": None,
    }.items(),
)
def test_source_types_mean_the_same_signed_or_not(source_type, declared):
    plain = read_origin(saved(RGB, "JPEG", xmp=labelled(source_type)))
    sealed = read_origin(signed(created(source_type)))
    assert plain.declared == sealed.declared == declared
    if declared:
        assert "is not signed" in str(wording.signature(plain.statement))
        assert "is signed" in str(wording.signature(sealed.statement))


@pytest.mark.parametrize("format", ["WEBP", "AVIF", "HEIF", "TIFF"])
def test_a_label_is_found_in_other_formats(format):
    packet = labelled("trainedAlgorithmicMedia")
    options = {"tiffinfo": {700: packet}} if format == "TIFF" else {"xmp": packet}
    assert read_origin(saved(RGB, format, **options)).declared == "generated"


def test_a_label_is_found_in_a_gif():
    block = b"!\xff\x0bXMP DataXMP" + labelled("trainedAlgorithmicMedia")
    block += b"\1" + bytes(range(255, -1, -1)) + b"\0"
    assert read_origin(saved(RGB, "GIF")[:-1] + block + b";").declared == "generated"


@pytest.mark.parametrize("padding", [0, 2_000_000])
def test_a_label_is_found_behind_a_png_s_pixels_whatever_its_size(padding):
    data = saved(RGB, "PNG", exif=exif_with_location())
    packet = zlib.compress(labelled("trainedAlgorithmicMedia") + b" " * padding)
    late = png_chunk(b"iTXt", b"XML:com.adobe.xmp\0\1\0\0\0" + packet)
    assert read_origin(data[:-12] + late + data[-12:]).declared == "generated"


def test_a_label_is_found_in_a_jpeg_s_first_packet_and_in_its_overflow():
    packet, head = labelled("trainedAlgorithmicMedia"), b"http://ns.adobe.com/xap/1.0/\0"
    two = segment(head + packet) + segment(head + xmp(""))
    assert read_origin(saved(RGB, "JPEG", extra=two)).declared == "generated"
    head = b"http://ns.adobe.com/xmp/extension/\0" + b"A" * 32 + len(packet).to_bytes(4)
    pieces = [segment(head + start.to_bytes(4) + packet[start : start + 300]) for start in (300, 0)]
    assert read_origin(saved(RGB, "JPEG", extra=b"".join(pieces))).declared == "generated"


def test_meta_s_older_name_for_the_label():
    packet = labelled("trainedAlgorithmicMedia", name="DigitalSourcefileType")
    assert read_origin(saved(RGB, "JPEG", xmp=packet)).declared == "generated"


def test_google_s_eraser_is_known_by_its_credit_line():
    packet = labelled("algorithmicallyEnhanced", 'photoshop:Credit="Edited with Google AI"')
    assert told(saved(RGB, "JPEG", xmp=packet)) == ("ai_edited", "Google AI", "")


def test_the_iptc_s_fields_give_the_tool_and_the_prompt():
    more = 'Iptc4xmpExt:AISystemUsed="Model 4" Iptc4xmpExt:AIPromptInformation="a flood"'
    data = saved(RGB, "JPEG", xmp=labelled("trainedAlgorithmicMedia", more))
    assert told(data) == ("generated", "Model 4", "a flood")


def test_a_generated_ingredient_in_xmp_makes_an_edit():
    source = f'<r:li e:DigitalSourceType="{SOURCE_TYPES}trainedAlgorithmicMedia"/>'
    packet = (
        '<r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:e="e"><r:Description>'
        f"<e:Pantry><r:Bag>{source}</r:Bag></e:Pantry></r:Description></r:RDF>"
    )
    assert read_origin(saved(RGB, "JPEG", xmp=packet.encode())).declared == "ai_edited"


@pytest.mark.parametrize(
    "data",
    [
        png(parameters=WEB_UI),
        commented(b"ASCII\0\0\0" + WEB_UI.encode()),
        commented(b"UNICODE\0" + WEB_UI.encode("utf-16-be")),
        commented(b"UNICODE\0" + WEB_UI.encode("utf-16-le"), "WEBP"),
        saved(RGB, "JPEG", comment=WEB_UI),
    ],
    ids=["png", "exif", "big-endian", "little-endian", "comment"],
)
def test_the_web_ui_s_settings(data):
    assert told(data) == ("generated", "Stable Diffusion web UI", "a flood, 洪水", "xl")


def test_the_web_ui_s_image_to_image_is_an_edit_and_its_second_pass_is_not():
    redrawn = f"{WEB_UI}, Denoising strength: 0.4"
    assert read_origin(png(parameters=redrawn)).declared == "ai_edited"
    assert read_origin(png(parameters=f"{redrawn}, Hires upscale: 2")).declared == "generated"


def from_a_galaxy(record):
    """A photo with Samsung's trailer, in which the record of edits is the second field."""
    named = {b"Image_UTC_Data": b"1700000000000", b"PhotoEditor_Re_Edit_Data": record.encode()}
    fields = [struct.pack("<II", 0, len(name)) + name + body for name, body in named.items()]
    directory = b"SEFH" + struct.pack("<II", 107, len(fields))
    for number, field in enumerate(fields):
        directory += struct.pack("<III", 0, sum(map(len, fields[number:])), len(field))
    return PLAIN + b"".join(fields) + directory + struct.pack("<I", len(directory)) + b"SEFT"


def with_xmp(attributes):
    return saved(RGB, "JPEG", xmp=xmp(attributes))


PLAIN = saved(RGB, "JPEG")
UUID = JOB.removeprefix("Job ID: ")
SIGNATURE = "Signature: " + "qO+/" * 50
EASY = {"prompt": "a", "seed": "1", "num_inference_steps": "9", "use_stable_diffusion_model": "xl"}
EASY_IN_WORDS = {"Prompt": "a", "Seed": "1", "Steps": "9", "Stable Diffusion model": "xl"}
NOVEL_EDIT = {"prompt": "a", "steps": 9, "seed": 1, "request_type": "Img2ImgRequest"}
AIGC = json.dumps({"Label": "1", "ContentProducer": "001"})
AIGC_FORMS = {
    "in a comment": commented(f'{{"AIGC": {AIGC}}}'.encode()),
    "as a string in a comment": commented(json.dumps({"AIGC": AIGC}).encode()),
    "in a caption": saved(RGB, "JPEG", exif=exif(ImageDescription=f"AIGC:{AIGC}")),
    "escaped twice": with_xmp(f'xmp:AIGC="{html.escape(html.escape(AIGC))}"'),
    "in a segment": saved(RGB, "JPEG", extra=segment(f"AIGC{AIGC}".encode())),
    "in lower case": png(aigc={"label": 1, "contentProducer": "001"}),
    "of 2023": png(AIGC={"ServiceProvider": "A", "Time": "2024", "ContentID": "1"}),
    "as a structure": saved(
        RGB,
        "JPEG",
        xmp=xmp("").replace(
            b"/>", b'><xmp:AIGC xmp:Label="1" xmp:ContentProducer="1"/></rdf:Description>'
        ),
    ),
}
GENERATORS = {
    "grok": (
        saved(RGB, "JPEG", exif=exif(Artist=UUID, ImageDescription=SIGNATURE)),
        ("generated", "Grok", ""),
    ),
    "ideogram": (
        saved(RGB, "JPEG", exif=exif(Make="Ideogram AI")),
        ("generated", "Ideogram AI", ""),
    ),
    "luma": (png(Source="Luma AI"), ("generated", "Luma AI", "")),
    "reve": (with_xmp('xmp:CreatorTool="reve.com"'), ("generated", "reve.com", "")),
    "easy": (png(**EASY), ("generated", "Easy Diffusion", "a", "xl")),
    "easy, in words": (png(**EASY_IN_WORDS), ("generated", "Easy Diffusion", "a", "xl")),
    "easy, redrawn": (
        commented(b"UNICODE\0" + json.dumps(EASY | {"prompt_strength": 0.5}).encode("utf-16-be")),
        ("ai_edited", "Easy Diffusion", "a", "xl"),
    ),
    "novel, redrawn": (png(Software="NovelAI", Comment=NOVEL_EDIT), ("ai_edited", "NovelAI", "a")),
    "invoke, redrawn": (
        png(invokeai_metadata={"generation_mode": "sdxl_img2img", "positive_prompt": "a"}),
        ("ai_edited", "InvokeAI", "a"),
    ),
    "galaxy": (from_a_galaxy('{"genAIType": 1}'), ("ai_edited", "Samsung Galaxy AI", "")),
    "galaxy, nested": (
        from_a_galaxy(json.dumps({"portraitEffectValue": '{"genAIType":12}'})),
        ("ai_edited", "Samsung Galaxy AI", ""),
    ),
    "iptc, system": (
        with_xmp('Iptc4xmpExt:AISystemUsed="Model" Iptc4xmpExt:AISystemVersionUsed="4"'),
        ("generated", "Model 4", ""),
    ),
    "iptc, prompt": (with_xmp('Iptc4xmpExt:AIPromptInformation="a"'), ("generated", "", "a")),
    "iptc, writer": (with_xmp('Iptc4xmpExt:AIPromptWriterName="Ann"'), ("generated", "", "")),
    "iptc, prompt on a photo": (
        saved(RGB, "JPEG", xmp=labelled("digitalCapture", 'Iptc4xmpExt:AIPromptInformation="a"')),
        ("ai_edited", "", "a"),
    ),
    **{f"china, {form}": (data, ("generated", "", "")) for form, data in AIGC_FORMS.items()},
    "comfy": (png(prompt=GRAPH), ("generated", "ComfyUI", "a shark", "xl")),
    "comfy, bare": (png(prompt={"3": {"class_type": "KSampler"}}), ("generated", "ComfyUI", "")),
    "comfy, editor's graph": (
        png(workflow={"nodes": [{"type": "KSampler"}], "links": []}),
        ("generated", "ComfyUI", ""),
    ),
    "comfy, webp": (
        saved(RGB, "WEBP", exif=exif(Model=f"prompt:{json.dumps(GRAPH)}")),
        ("generated", "ComfyUI", "a shark", "xl"),
    ),
    "comfy, inpainted": (
        png(prompt=GRAPH | {"9": {"class_type": "VAEEncodeForInpaint"}}),
        ("ai_edited", "ComfyUI", "a shark", "xl"),
    ),
    "invoke": (
        png(invokeai_metadata={"generation_mode": "txt2img", "positive_prompt": "a"}),
        ("generated", "InvokeAI", "a"),
    ),
    "swarm": (png(parameters={"sui_image_params": {"prompt": "a"}}), ("generated", "SwarmUI", "a")),
    "json": (
        png(parameters={"prompt": "a", "steps": 9, "seed": 1, "base_model": "xl"}),
        ("generated", "", "a", "xl"),
    ),
    "novel": (png(Software="NovelAI", Description="a"), ("generated", "NovelAI", "a")),
    "midjourney": (png(Description=f"a --ar 3:2 {JOB}"), ("generated", "Midjourney", "a --ar 3:2")),
    "china": (png(AIGC={"Label": "1", "ContentProducer": "001"}), ("generated", "", "")),
}


@pytest.mark.parametrize(("data", "expected"), GENERATORS.values(), ids=GENERATORS)
def test_generators_are_known_by_their_own_metadata(data, expected):
    assert told(data) == expected


NO_STATEMENTS = {
    "galaxy": from_a_galaxy('{"isScaleAI": false, "genAIType": 0}'),
    "galaxy's words in a comment": saved(RGB, "JPEG", comment='{"genAIType": 1}'),
    "only a signature": saved(RGB, "JPEG", exif=exif(Artist="Ann", ImageDescription=SIGNATURE)),
    "only an identifier": saved(RGB, "JPEG", exif=exif(Artist=UUID)),
    "a name that starts alike": saved(RGB, "JPEG", exif=exif(Make="Luma AIR")),
    "no system": with_xmp('Iptc4xmpExt:AISystemUsed="None" Iptc4xmpExt:AIPromptInformation="n/a"'),
    "denoised": saved(
        RGB, "JPEG", xmp=labelled("algorithmicallyEnhanced", 'Iptc4xmpExt:AISystemUsed="Denoise"')
    ),
    "caption": png(Description="A picture made by AI with Midjourney hangs in Stable Diffusion"),
    "job number": png(Description=f"Flood in Paris -- Staff photo. {JOB}"),
    "credit": saved(RGB, "JPEG", xmp=xmp('photoshop:Credit="Not edited with Google AI"')),
    "microscope": png(parameters="Steps: 20, Exposure: 4 ms"),
    "question": png(prompt="Smile!"),
    "resized": png(prompt={"1": {"class_type": "LoadImage"}, "2": {"class_type": "ImageScale"}}),
    "suspected": png(AIGC={"Label": "3", "ContentProducer": "001"}),
    "camera": saved(RGB, "JPEG", exif=exif_with_location(Make="Google", Software="HDR+ AI 1.0")),
    "cropped": edited(action("cropped"), parent=CAPTURE),
}


@pytest.mark.parametrize("data", NO_STATEMENTS.values(), ids=NO_STATEMENTS)
def test_what_only_looks_like_a_label_is_none(data):
    origin = read_origin(data)
    assert origin.statement is None
    assert "No AI label was found" in str(wording.no_label(origin))


def test_a_generated_parent_stays_generated():
    assert told(edited(action("cropped"), parent=GENERATED)) == ("generated", "Model 4", "")


def test_a_generated_part_makes_an_ai_edit_also_after_more_edits():
    data = edited(parent=CAPTURE, placed=GENERATED)
    for version in data, edited(action("resized"), parent=data):
        statement = read_origin(version).statement
        assert (statement.kind, statement.parts) == ("ai_edited", ("placed.jpg",))


def test_a_generative_fill_of_a_photo_is_an_ai_edit():
    fill = action("edited", "trainedAlgorithmicMedia", softwareAgent={"name": "Fill"})
    assert told(edited(fill, parent=CAPTURE)) == ("ai_edited", "Fill", "")


@pytest.mark.parametrize("placed", [CAPTURE, saved(RGB, "JPEG")], ids=["signed", "plain"])
def test_a_placed_photo_makes_a_composite(placed):
    origin = read_origin(edited(parent=CAPTURE, placed=placed))
    assert (origin.declared, origin.statement.parts) == ("composite", ("placed.jpg",))
    assert "No AI label was found" in str(wording.no_label(origin))


def test_a_signed_prompt():
    more = {"com.example.generation": {"prompt": "a flood"}}
    assert told(signed(created("trainedAlgorithmicMedia"), assertions=more))[2] == "a flood"


def test_a_signed_capture_does_not_hide_an_unsigned_label():
    file = saved(RGB, "JPEG", xmp=labelled("trainedAlgorithmicMedia"))
    statement = read_origin(signed(created("digitalCapture"), file=file)).statement
    assert (statement.kind, statement.signature) == ("generated", "absent")


@pytest.mark.parametrize(
    "data",
    [signed(created("screenCapture")), commented(b"ASCII\0\0\0Screenshot", "PNG")],
    ids=["signed", "apple"],
)
def test_a_screen_capture_is_said_to_be_one(data):
    origin = read_origin(data)
    assert origin.declared is None
    assert "it is a screen capture" in str(wording.headline(origin.statement))


def test_text_that_unpacks_without_end_is_given_up_and_the_rest_is_read():
    data = png(parameters=WEB_UI)
    bomb = png_chunk(b"zTXt", b"Comment\0\0" + zlib.compress(bytes(20_000_000), 1))
    origin = read_origin(data[:-12] + bomb + data[-12:])
    assert (origin.declared, origin.metadata.damaged) == ("generated", ["text"])


@pytest.mark.parametrize(
    "data",
    [
        edited(parent=CAPTURE, placed=GENERATED),
        saved(RGB, "JPEG", exif=exif_with_location(Make="A"), xmp=labelled("composite")),
        saved(RGB, "PNG", exif=exif_with_location(DateTime="2020:01:02 03:04:05")),
        saved(RGB, "WEBP", exif=exif(Model=f"prompt:{json.dumps(GRAPH)}")),
        from_a_galaxy('{"genAIType": 1}'),
    ],
    ids=["signed", "jpeg", "png", "webp", "galaxy"],
)
def test_no_damage_makes_the_reading_fail(data):
    rng, photo = np.random.default_rng(0), load_photo(data)
    for _ in range(40):
        damaged = np.frombuffer(data, np.uint8).copy()
        damaged[rng.integers(0, len(data), 3)] = rng.integers(0, 256, 3)
        facts = read_facts(replace(photo, file=damaged.tobytes()))
        assert render("facts.html", facts=facts, with_location=True, with_thumbnails=True)


def test_json_of_any_shape_is_read_without_failing():
    rng = np.random.default_rng(0)
    keys = ["class_type", "inputs", "positive", "text", "nodes", "links", "type", "model", "1"]
    keys += ["sui_image_params", "prompt", "ckpt_name", "positive_prompt", "generation_mode"]
    keys += ["definitions", "subgraphs", "id", "mode", "link", "outputs", "name"]

    def value(depth):
        match rng.integers(4 if depth else 2):
            case 0:
                return ["KSampler", "1", ""][rng.integers(3)]
            case 1:
                return [None, 1, [], True][rng.integers(4)]
            case 2:
                return [value(depth - 1) for _ in range(2)]
        return {str(key): value(depth - 1) for key in rng.choice(keys, 8)}

    graphs = [{str(key): value(3) for key in rng.choice(keys, 4)} for _ in range(150)]
    assert {read_origin(png(prompt=graph)).declared for graph in graphs} == {None, "generated"}
