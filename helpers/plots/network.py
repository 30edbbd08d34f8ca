"""A sketch of the course's network."""

from itertools import pairwise, product

from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from helpers.plots.style import INK, MUTED, PURPLE, unframe


def draw_network(ax: Axes, inputs: str, hidden: str, outputs: str) -> None:
    """Three named columns of circles, each joined to the next. Only a few of each are drawn."""
    layers = [[(x, y - (n - 1) / 2) for y in range(n)] for x, n in enumerate((4, 5, 3))]
    links = [link for left, right in pairwise(layers) for link in product(left, right)]
    ax.add_collection(LineCollection(links, color=MUTED, linewidth=0.6))
    for layer, fill in zip(layers, ("white", PURPLE, "white"), strict=True):
        ax.plot(*zip(*layer, strict=True), "o", ms=16, mfc=fill, mec=INK)
    ax.set_xticks(range(3), [inputs, hidden, outputs])
    ax.set(xlim=(-0.5, 2.5), ylim=(-2.6, 2.6), yticks=[])
    ax.set_xlabel("each line is one weight (only a few circles of each column are drawn)")
    unframe(ax)
