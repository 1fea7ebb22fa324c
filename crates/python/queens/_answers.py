"""What the searches return."""

import importlib
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice
from typing import Any

from . import _native
from ._options import Label
from ._picture import Drawable, Picture

# The sets that a gallery shows in Jupyter.
MOST_SHOWN = 12


class VertexSet(tuple[Label, ...], Drawable):
    """A tuple of labels that can draw itself. It is pickled as a plain tuple."""

    weight: int | float | Fraction
    """The sum of its weights, or its size if the search had none."""
    _search: _native.Search

    def picture(self) -> Picture:
        """The set on its board or graph."""
        return Picture(self._search.diagram(self))

    def text(self, format: str = "squares") -> str:
        """The set as "squares", "numbers", "permutation", "board", "fen", "cover" or "json".

        A cover must hold every vertex that has a loop, so search with `block=graph.looped` for one.
        """
        return self._search.text(self, format)

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (tuple(self),)

    def __copy__(self) -> "VertexSet":
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> "VertexSet":
        return self


def vertex_set(
    search: _native.Search, labels: Iterable[Label], weight: float
) -> VertexSet:
    found = VertexSet(labels)
    found._search, found.weight = search, in_given_units(search, weight)
    return found


def in_given_units(search: _native.Search, weight: float) -> float | Fraction:
    """Undoes the scaling that made a search's fractions whole."""
    return weight if search.denominator == 1 else Fraction(weight) / search.denominator


class Sample(list[VertexSet], Drawable):
    """A list of sets that were drawn at random. Jupyter shows the first twelve."""

    _search: _native.Search

    def picture(self) -> Picture:
        """A gallery of the sets, of which there may be 120."""
        return Picture(self._search.gallery(self, "random"))

    def _repr_svg_(self) -> str | None:
        return Picture(self._search.gallery(self[:MOST_SHOWN], "random"))._repr_svg_()

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


@dataclass(frozen=True)
class Buffer:
    """Many sets in one block of memory, which NumPy takes without a copy.

    If the sets have one size, `numpy.asarray(buffer)` has a row for each. In any case, set `i` is
    `vertices[offsets[i]:offsets[i + 1]]`, and `numpy.asarray` takes those two as well.
    """

    vertices: memoryview
    """The members of all the sets, as places in `labels`."""
    offsets: memoryview
    """Where each set starts, and where the last ends."""
    labels: tuple[Label, ...] = field(repr=False)
    """The vertices of the graph."""
    size: int | None
    """The size of every set, or None if they differ."""

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getstate__(self) -> None:
        raise TypeError("a buffer cannot be pickled; pickle NumPy's arrays of it")

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        numpy = importlib.import_module("numpy")
        if self.size is None:
            raise ValueError("the sets differ in size; use `vertices` and `offsets`")
        rows = numpy.asarray(self.vertices, dtype).reshape(len(self), self.size)
        return rows.copy() if copy else rows


class Sets(Iterator[tuple[Label, ...]], Drawable):
    """A lazy iterator over sets, which are tuples of labels. Jupyter shows the first twelve."""

    def __init__(self, search: _native.Search, graph: _native.Graph) -> None:
        self._search, self._graph, self._listing = search, graph, search.listing()

    def __iter__(self) -> Iterator[tuple[Label, ...]]:  # noqa: PYI034
        # The native iterator shares its place with this one, and spares a Python call for each set.
        return self._listing

    def __next__(self) -> tuple[Label, ...]:
        return next(self._listing)

    def to_buffer(self) -> Buffer:
        """All the sets from the first, found on every thread, with no Python object for each."""
        vertices, offsets, size = self._search.buffers()
        return Buffer(
            memoryview(vertices).cast("I"),
            memoryview(offsets).cast("q"),
            self._graph.labels(),
            size,
        )

    def picture(self, limit: int = MOST_SHOWN) -> Picture:
        """A gallery of the first sets, up to 120. It does not advance the iterator."""
        first = list(islice(self._search.listing(), limit + 1))
        return Picture(
            self._search.gallery(
                first[:limit], "first" if len(first) > limit else "all"
            )
        )


class Heatmap(dict[Label, int], Drawable):
    """A dict with the number of sets that hold each vertex."""

    _figure: _native.Figure

    def picture(self) -> Picture:
        """The board, shaded by the counts."""
        return Picture(self._figure)

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


@dataclass(frozen=True, repr=False)
class Verdict(Drawable):
    """The answer of `check`, which is true if the set is one of those asked for."""

    _text: str
    flaws: list[str]
    """Why it is not."""
    _figure: _native.Figure

    def __bool__(self) -> bool:
        return not self.flaws

    def __repr__(self) -> str:
        return self._text

    def picture(self) -> Picture:
        """The set, with any attacks within it."""
        return Picture(self._figure)


@dataclass(frozen=True)
class Estimate:
    """An estimate of a count, and the ends of an interval that holds it about 95% of the time."""

    exact: int | None
    """The count, if it is known exactly."""
    log10: tuple[float, float, float]
    """The logarithms of `value`, `low` and `high`, which are themselves infinite past 1e308."""
    _text: str

    @property
    def value(self) -> float:
        """The likeliest count."""
        return self._number(0)

    @property
    def low(self) -> float:
        """The lower end of the interval."""
        return self._number(1)

    @property
    def high(self) -> float:
        """The upper end of the interval."""
        return self._number(2)

    def _number(self, which: int) -> float:
        if self.exact is not None:
            return self.exact
        return math.inf if self.log10[which] > 308 else math.pow(10, self.log10[which])

    def __repr__(self) -> str:
        value, low, high = self._text.split()
        is_exact = self.exact is not None
        return f"exactly {value}" if is_exact else f"about {value} ({low} to {high})"
