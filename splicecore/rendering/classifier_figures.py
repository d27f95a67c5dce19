"""The classifier's charts, for the page and for the training command."""

from collections.abc import Mapping
from itertools import cycle

import numpy as np
import plotly.graph_objects as go

from splicecore.base.arrays import FloatArray
from splicecore.gkswf.descriptor import CHANNELS, MOMENTS
from splicecore.gkswf.model import TrainingSet
from splicecore.gkswf.record import Roc
from splicecore.messages import Message, say

# Both are colour-blind-safe: the classes are from Okabe and Ito's palette, the curves from Tol's.
_CLASSES = ("untouched", False, "circle", "#0072B2"), ("spliced", True, "x", "#E69F00")
_CURVE_COLOURS = ("#332288", "#CC6677", "#117733", "#999933", "#882255", "#44AA99", "#AA4499")
_DASHES = ("solid", "dash", "dashdot")
_MOST_POINTS = 1500
_LAYOUT = {
    "template": "plotly_white",
    "margin": {"l": 10, "r": 10, "t": 10, "b": 10},
    "legend": {"orientation": "h", "y": -0.2, "yanchor": "top"},
}


def feature_name(index: int) -> str:
    channel, moment = divmod(index, len(MOMENTS))
    return say(f"classifier-feature-{MOMENTS[moment]}", channel=CHANNELS[channel])


def roc_figure(curves: Mapping[Message, Roc]) -> go.Figure:
    figure = go.Figure(layout=_LAYOUT)
    for (name, roc), colour, dash in zip(curves.items(), cycle(_CURVE_COLOURS), cycle(_DASHES)):
        alarms, line = np.linspace(0, 1, len(roc.found)), {"color": colour, "dash": dash}
        label = say("classifier-curve", name=name, auc=roc.auc)
        figure.add_scatter(x=np.r_[0, alarms], y=[0, *roc.found], name=label, line=line)
    label = say("classifier-curve", name=Message("classifier-coin-toss"), auc=0.5)
    figure.add_scatter(x=[0, 1], y=[0, 1], name=label, line={"color": "grey", "dash": "dot"})
    figure.update_traces(mode="lines")
    figure.update_xaxes(title=say("classifier-flagged"), tickformat=".0%", range=[0, 1])
    figure.update_yaxes(title=say("classifier-found"), tickformat=".0%", range=[0, 1.01])
    return figure


def scatter_figure(training: TrainingSet, features: FloatArray, axes: tuple[int, int]) -> go.Figure:
    """One photo among a sample of the training photos, by two of the 12 features."""
    figure = go.Figure(layout=_LAYOUT)
    sample = np.random.default_rng(0).permutation(len(training.spliced))[:_MOST_POINTS]
    for name, spliced, symbol, colour in _CLASSES:
        x, y = training.features[sample[training.spliced[sample] == spliced]].T[list(axes)]
        marker = {"color": colour, "symbol": symbol, "size": 5, "opacity": 0.55}
        figure.add_scatter(
            x=x, y=y, name=say(f"classifier-{name}"), marker=marker, hoverinfo="skip"
        )
    star = {"color": "black", "symbol": "star", "size": 20, "line": {"color": "white", "width": 2}}
    x, y = features[list(axes), None]
    figure.add_scatter(x=x, y=y, name=say("classifier-this-photo"), marker=star)
    figure.update_traces(mode="markers")
    for update, axis in zip((figure.update_xaxes, figure.update_yaxes), axes, strict=True):
        # Variances and kurtoses span decades, but a flat channel's 0 has no place on a log axis.
        spans_decades = axis % 2 == 1 and features[axis] > 0
        scale = {"type": "log", "dtick": 1} if spans_decades else {}
        update(title=feature_name(axis), exponentformat="power", **scale)
    return figure
