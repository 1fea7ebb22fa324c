"""Colourings."""

from collections.abc import Mapping
from typing import Any, Unpack

from . import _native
from ._answers import Verdict
from ._graph import Graph
from ._options import SHAPING, Label, Shaping, Source, Studying, require, run, taken
from ._picture import Drawable, Picture


class Colouring(dict[Label, int], Drawable):
    """A dict from each label to its colour, which counts from 1."""

    bound: int
    """A number of colours that is proved to be needed."""
    _figure: _native.Figure

    @property
    def count(self) -> int:
        """The highest colour."""
        return max(self.values(), default=0)

    def picture(self) -> Picture:
        """The board or the graph, with each vertex in its colour."""
        return Picture(self._figure)


def colour(
    source: Source,
    *,
    colours: int | None = None,
    fix: Mapping[Label, int] | None = None,
    **options: Unpack[Studying],
) -> Colouring | None:
    """A colouring with the fewest colours, in which joined vertices differ.

    With `colours`, it is any that has at most so many, or None if there is none. `fix` gives some
    labels their colours, from 1. If the search cannot be finished, the `TimeLimitError` has the best
    colouring as `best`, and the fewest colours that are possible as `bound`. The other keywords are
    those of `info`.

    >>> colour([("art", "law"), ("law", "music")], fix={"law": 1})
    {'art': 2, 'law': 1, 'music': 2}
    """
    require(options, Studying.__optional_keys__)
    running: dict[str, Any] = dict(options)
    graph = Graph(source, **taken(running, SHAPING))
    fixed = [] if fix is None else list(dict(fix).items())
    found = _native.colour(graph._native, run(running), colours, fixed)
    if found is None:
        return None
    by_label, bound, shortfall, figure = found
    colouring = Colouring(by_label)
    colouring.bound, colouring._figure = bound, figure
    if shortfall is None:
        return colouring
    error = _native.TimeLimitError(shortfall)
    error.best, error.bound = colouring, bound
    raise error


def check_colouring(
    source: Source, colouring: Mapping[Label, int], **shaping: Unpack[Shaping]
) -> Verdict:
    """Whether every vertex has a colour, which may be any whole number, and joined ones differ.

    >>> check_colouring([("art", "law")], {"art": 1, "law": 1})
    no: art and law are joined, and both have the colour 1
    """
    graph = Graph(source, **shaping)
    return Verdict(
        *_native.check_colouring(graph._native, list(dict(colouring).items()))
    )
