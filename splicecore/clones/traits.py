"""What tells a copy from things that really repeat, as numbers for the scorer.

A copy brings along its grain and its light, fits exactly everywhere, and ends abruptly. Windows,
tiles and like products differ in grain and light, drift with the perspective, repeat more than
once and match a little all round. Lettering is exact, but has only two tones and no grain.
"""

from typing import SupportsFloat

import cv2
import numpy as np

from splicecore.base.arrays import BoolArray, FloatArray
from splicecore.base.geometry import Box, bounding_box, clip_box
from splicecore.base.grids import blur
from splicecore.clones.pairs import Pair
from splicecore.clones.reductions import Reductions
from splicecore.layout import boxes
from splicecore.matching import warping

Traits = dict[str, float]

_SAMPLE_SIDE = 176  # Of the part of a large pair that is compared in the fine reduction.
_RINGS = {"near": (3, 7), "far": (7, 18)}  # Distances from the outline.
_SLIGHT, _CLEAR = 0.01, 0.05  # A turn in radians, or a change of scale.
_LUMA_AND_CHROMA = np.array([[0.299, 0.587, 0.114], [0.5, -0.419, -0.081], [-0.169, -0.331, 0.5]])


def traits_of(reductions: Reductions, pair: Pair) -> Traits:
    box = clip_box(boxes.grown(bounding_box(pair.first), _RINGS["far"][1]), *reductions.size)
    depth = _distances(np.pad(pair.first[box.slices], 1))[1:-1, 1:-1]
    own, other, inside = _sample(reductions, pair, box, depth)
    traits = {
        "jpeg_step": np.log1p(reductions.jpeg_step),
        "fine_zoom": np.log(warping.zoom_of(reductions.to_fine)),
        **_move(pair),
        **_outline(reductions, pair, box, depth),
        **_repeats(reductions, pair, box),
        **_likeness(own, other, inside),
        **_content(own[..., 0], inside, pair),
    }
    return traits | _despite_distortion(traits)


def _despite_distortion(traits: Traits) -> Traits:
    """Lettering is exact only where it is moved. A turned, scaled or mirrored match says more."""
    change = max(traits["zoom"], traits["turn"]) - np.log(_SLIGHT)
    distorted = max(float(np.clip(change / np.log(_CLEAR / _SLIGHT), 0, 1)), traits["mirrored"])
    matches = ("fine_match", "middle_match", "calm_middle_match", "colour_match")
    return {"distorted": distorted} | {
        f"distorted_{name}": distorted * traits[name] for name in matches
    }


def _move(pair: Pair) -> Traits:
    linear = pair.matrix[:2, :2]
    longest, shortest = np.linalg.svd(linear, compute_uv=False)
    is_mirrored = np.linalg.det(linear) < 0
    shift = pair.shift
    area = np.count_nonzero(pair.first)
    centre = pair.centre
    back = np.hypot(*(warping.moved(centre, pair.matrix @ pair.matrix) - centre)[0])
    return {
        "mirrored": float(is_mirrored),
        "upside_down": float(is_mirrored and linear[1, 1] < 0),
        "zoom": np.log(abs(np.log(longest * shortest)) / 2 + 0.003),
        "stretch": np.log(np.log(longest / shortest) + 0.003),
        "turn": np.log(np.abs(np.abs(linear) - np.eye(2)).max() + 0.003),
        "distance": np.log(np.hypot(*shift) / np.sqrt(area) + 0.1),
        "slant": np.log(np.abs(shift).min() / (np.abs(shift).max() + 1) + 0.01),
        "way_back": np.log1p(min(back, 30)),  # A symmetry leads back to where it began.
        "overlap": np.count_nonzero(pair.first & pair.second) / area,
    }


def _outline(reductions: Reductions, pair: Pair, box: Box, depth: FloatArray) -> Traits:
    inside, alike = pair.first[box.slices], pair.likeness[box.slices]
    area, away = int(np.count_nonzero(inside)), _distances(~inside)
    own = reductions.coarse_detail[box.slices]
    other = warping.fetched(reductions.coarse_detail, pair.matrix @ warping.placing(box), box[2:])
    rims, _ = cv2.findContours(inside.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    hull = cv2.convexHull(np.concatenate(rims))
    traits = {
        "area": np.log(area),
        "thickness": np.log(depth.max()),
        "solidity": area / max(cv2.contourArea(hull), area),
        "typical_likeness": _closeness(np.median(alike[inside])),
        "best_likeness": _closeness(np.quantile(alike[inside], 0.9)),
        "rim_likeness": _closeness(np.median(alike[inside & (depth < 4)])),
        "likeness_elsewhere": np.log(np.count_nonzero(pair.likeness > 0.6) / area + 0.1),
    }
    for name, (inner, outer) in _RINGS.items():
        ring = (away > inner) & (away <= outer) & (other != 0)
        traits[f"{name}_likeness"] = _mean(alike[ring])
        traits[f"{name}_correlation"] = _correlation(own[ring], other[ring])
        traits[f"{name}_residue"] = _log_rms((own - other)[ring])
    return traits | {"residue": _log_rms((own - other)[inside])}


def _repeats(reductions: Reductions, pair: Pair, box: Box) -> Traits:
    """How well the first area also matches where else a pattern would put it."""
    inside = pair.first[box.slices]
    own = reductions.texture[box.slices][inside]

    def match(matrix: FloatArray) -> float:
        other = warping.fetched(reductions.texture, matrix @ warping.placing(box), box[2:])
        return _correlation(own, other[inside])

    # A mirroring leads back to the start, which is no repeat.
    onward = (
        []
        if np.trace(pair.matrix) < 1.5
        else [pair.matrix @ pair.matrix, np.linalg.inv(pair.matrix)]
    )
    left, top = (pair.centre[0] - 16).clip(0, np.subtract(reductions.size, 32)).astype(int)
    patch = reductions.texture[top : top + 32, left : left + 32]
    near = clip_box(boxes.grown(Box(left, top, 32, 32), 72), *reductions.size)
    matches = cv2.matchTemplate(reductions.texture[near.slices], patch, cv2.TM_CCORR)
    itself = np.array([[left, top]]) + 15.5
    for place in (itself, warping.moved(itself, pair.matrix)):
        cv2.circle(matches, (place[0] - 15.5 - near[:2]).round().astype(int).tolist(), 5, (0,), -1)
    return {
        "further_repeat": max(map(match, onward), default=0),
        "nearby_repeat": min(float(matches.max() / (np.square(patch).sum() + 1)), 1),
    }


def _sample(
    reductions: Reductions, pair: Pair, box: Box, depth: FloatArray
) -> tuple[FloatArray, FloatArray, BoolArray]:
    """Luma and chroma round the first area's middle, the same of the second, and what is inside."""
    deepest = np.add(cv2.minMaxLoc(depth)[3], box[:2])[None]
    x, y = warping.moved(deepest, reductions.to_fine)[0].astype(int).tolist()
    around = boxes.grown(Box(x, y, 1, 1), _SAMPLE_SIDE // 2)
    window = boxes.shared(around, warping.moved_box(box, reductions.to_fine)) or around
    window = clip_box(window, *warping.whole(reductions.fine)[2:])
    to_depth = np.linalg.inv(reductions.to_fine @ warping.placing(box)) @ warping.placing(window)
    depths = warping.fetched(depth, to_depth, window[2:])
    matrix = reductions.in_fine(pair.matrix) @ warping.placing(window)
    own, other = (
        np.asarray(cv2.transform(rgb.astype(np.float32), _LUMA_AND_CHROMA), np.float32)
        for rgb in (
            reductions.fine[window.slices],
            reductions.fine_at(matrix, window[2:]),
        )
    )
    return own, other, depths >= min(2.5, depths.max() / 2)


def _likeness(own: FloatArray, other: FloatArray, inside: BoolArray) -> Traits:
    bands, twin_bands = _bands(own[..., 0]), _bands(other[..., 0])
    busyness = cv2.blur(np.abs(bands["fine"]) + np.abs(twin_bands["fine"]), (7, 7))
    calm = inside & (busyness <= np.quantile(busyness[inside], 0.35))
    traits = {}
    for name, band in bands.items():
        for part, where in (("", inside), ("calm_", calm)):
            one, two = band[where], twin_bands[name][where]
            traits[f"{part}{name}_match"] = _closeness(_correlation(one, two))
            traits[f"{part}{name}_strength"] = _log_rms(np.concatenate([one, two]))
    light = np.asarray(cv2.blur(own - other, (7, 7)))[inside]
    colours = [
        np.asarray(cv2.blur(each, (3, 3)) - cv2.blur(each, (11, 11))) for each in (own, other)
    ]
    one, two = (each[inside][:, 1:].ravel() for each in colours)
    gain = _log_rms(bands["coarse"][inside]) - _log_rms(twin_bands["coarse"][inside])
    return traits | {
        "colour_match": _closeness(_correlation(one, two)),
        "colour_strength": _log_rms(one),
        "light_shift": _log_rms(np.median(light[:, :1], axis=0)),
        "light_spread": _log_rms(np.median(np.abs(light[:, :1] - np.median(light[:, 0])), axis=0)),
        "tint_shift": _log_rms(light[:, 1:].mean(axis=0)),
        "tint_spread": _log_rms(light[:, 1:].std(axis=0)),
        "gain": np.log(abs(gain) + 0.005),
        **_drift(bands["middle"], twin_bands["middle"], inside),
    }


def _drift(own: FloatArray, other: FloatArray, inside: BoolArray) -> Traits:
    """How much of what differs would go if each small part could shift or brighten by itself."""
    residue = (own - other) * inside
    mean = (own + other) / 2
    slopes = [cv2.Sobel(mean, cv2.CV_32F, *way, scale=1 / 8) for way in ((1, 0), (0, 1))]
    explained = []
    for term in (*slopes, mean):
        shared, power = (cv2.blur(term * inside * each, (15, 15)) for each in (residue, term))
        explained.append(float((shared * shared / (power.clip(0) + 1e-3)).sum()))
    total = float(np.square(residue).sum()) + 1e-3 * inside.sum()
    steepness = float((np.square(slopes).sum(axis=0) * inside).sum()) + 1e-3
    return {
        "drift_share": (explained[0] + explained[1]) / total,
        "drift": np.log(np.sqrt((explained[0] + explained[1]) / steepness) + 0.01),
        "relief_share": explained[2] / total,
    }


def _content(luma: FloatArray, inside: BoolArray, pair: Pair) -> Traits:
    """Whether the area shows lines, print or flat graphics rather than things."""
    slopes = (cv2.Sobel(luma, cv2.CV_32F, 1, 0) + 1j * cv2.Sobel(luma, cv2.CV_32F, 0, 1))[inside]
    steepness = np.abs(slopes) + 1e-3
    ways, total = slopes / steepness, steepness.sum()
    shift = complex(*pair.shift)
    tones = luma[inside] - luma[inside].mean()
    tones /= tones.std() + 1e-3
    lines = (steepness * ways**2).sum() / total
    return {
        "one_direction": abs(lines),
        "two_directions": abs((steepness * ways**4).sum()) / total,
        "along_lines": (lines * shift.conjugate() ** 2).real / (abs(shift) ** 2 + 1),
        "sparseness": np.log((steepness.mean() + 1) / (np.median(steepness) + 1)),
        "tones": np.log(max(np.mean(tones**4) - np.mean(tones**3) ** 2, 1)),  # 0 if there are two.
        "contrast": _log_rms(luma[inside].std(keepdims=True)),
        "commonest_tones": np.sort(np.histogram(tones, 24, (-3, 3))[0])[-3:].sum() / len(tones),
        "flat": _mean(steepness < 0.03 * np.quantile(steepness, 0.95)),
        "clipped": _mean((luma[inside] < 6) | (luma[inside] > 249)),
    }


def _bands(luma: FloatArray) -> dict[str, FloatArray]:
    soft, softer, softest = (blur(luma, sigma) for sigma in (0.7, 1.4, 3))
    return {"fine": luma - soft, "middle": soft - softer, "coarse": softer - softest}


def _distances(area: BoolArray) -> FloatArray:
    """From each pixel of the area to the nearest that is not."""
    return np.asarray(cv2.distanceTransform(area.view(np.uint8), cv2.DIST_L2, 3), np.float32)


def _correlation(one: FloatArray, other: FloatArray) -> float:
    return float(one @ other / (np.sqrt(float(one @ one) * float(other @ other)) + 1e-3))


def _closeness(correlation: SupportsFloat) -> float:
    """Spreads out the values near 1."""
    return -float(np.log(max(1 - float(correlation), 0) + 0.005))


def _mean(values: FloatArray | BoolArray) -> float:
    return float(values.sum() / max(values.size, 1))


def _log_rms(values: FloatArray) -> float:
    return float(np.log(np.sqrt(_mean(np.square(values))) + 0.1))
