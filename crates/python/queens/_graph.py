"""Graphs: building, reading and writing them."""

import importlib
import os
from collections.abc import Iterable, Iterator, Sequence
from numbers import Integral
from typing import Any, Literal, SupportsIndex, TypedDict, Unpack

from . import _native
from ._convert import Attributes, convert
from ._options import SHAPING, Label, Path, Shaping, Source, Vertices, require
from ._picture import Drawable, Picture
from ._warn import warn

# With more, a board is shown in Jupyter without its edges, and any other graph as text.
MOST_SHOWN_EDGES = 2000


class Reading(TypedDict, total=False):
    """The keywords that say how a file is read."""

    input_format: str | None
    encoding: str | None
    header: bool | None
    ends: tuple[str | int, str | int] | None
    sharing: str | int | None
    names: str | None


class Graph(Drawable):
    """A graph that never changes. Make one to ask several questions without converting it again.

    `source` is a board's size, a path, another `Graph`, a list of edges, a dict of neighbours, or a
    graph of NetworkX, igraph, rustworkx or Sage. The keywords are those of "Which graph" in
    `Options`.

    >>> graph = Graph(8, piece="knight")
    >>> len(graph), graph.edge_count, graph.neighbours("a1")
    (64, 168, ('c2', 'b3'))
    """

    _native: _native.Graph
    _attributes: Attributes | None = None
    # A size or a graph, and the keywords that shaped it in turn. These are what is pickled.
    _origin: Any
    _shapings: tuple[dict[str, Any], ...] = ()

    def __init__(self, source: Source, **shaping: Unpack[Shaping]) -> None:
        require(shaping, SHAPING)
        size = _size(source)
        if size is None and isinstance(source, str | os.PathLike):
            source = read(source)
        if size is not None:
            self._origin = size
        elif isinstance(source, Graph):
            self._native, self._attributes = source._native, source._attributes
            self._origin, self._shapings = source._origin, source._shapings
        elif isinstance(source, _native.Graph):
            self._origin = self._native = source
        else:
            self._native, self._attributes = convert(source)
            self._origin = self._native
        if shaping or size is not None:
            self._shape({name: _kept(value) for name, value in shaping.items()})

    def _shape(self, shaping: dict[str, Any]) -> None:
        options = _native.Shaping(**shaping)
        if isinstance(self._origin, str) and not self._shapings:
            self._native = _native.Graph.board(self._origin, options)
        else:
            self._native = self._native.shaped(options)
        self._shapings += (shaping,)

    def __getstate__(self) -> dict[str, Any]:
        state = {name: own for name, own in vars(self).items() if name != "_native"}
        if not isinstance(self._origin, str):
            state["_origin"] = _native.pickled(self._origin)
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _shapings=())
        if not isinstance(state["_origin"], str):
            self._origin = self._native = _native.unpickled(state["_origin"])
        for shaping in state.get("_shapings", ()):
            self._shape(shaping)

    def __repr__(self) -> str:
        return f"<queens.{type(self).__name__}: {self._native}>"

    def __len__(self) -> int:
        return self._native.vertex_count()

    def __iter__(self) -> Iterator[Label]:
        return iter(self.vertices)

    @property
    def vertices(self) -> tuple[Label, ...]:
        """The labels. A board's are the names of its squares, row by row from "a1"."""
        return self._native.labels()

    @property
    def edge_count(self) -> int:
        """The number of edges, found without listing them."""
        return self._native.edge_count()

    @property
    def placed(self) -> tuple[Label, ...]:
        """The pieces of a board file or the clues of a puzzle, which every search places."""
        return self._native.placed()

    @property
    def looped(self) -> tuple[Label, ...]:
        """The vertices that the source joins to themselves. Block them to search for a cover."""
        return self._native.looped()

    @property
    def regions(self) -> dict[str, str] | None:
        """The region of each square, if this is a region puzzle."""
        names = self._native.regions()
        return None if names is None else dict(zip(self.vertices, names))

    def edges(self) -> list[tuple[Label, Label]]:
        """Every edge once."""
        return self._native.edges()

    def neighbours(self, vertex: Label) -> tuple[Label, ...]:
        """The vertices that this one attacks."""
        return self._native.neighbours(vertex)

    def to_networkx(self) -> Any:
        """The same graph as a `networkx.Graph`, with any weights. This alone needs NetworkX."""
        networkx = importlib.import_module("networkx")
        graph = networkx.Graph(name=str(self._native))
        edges = self.edges()
        graph.add_nodes_from(self.vertices)
        graph.add_edges_from(edges)
        weights = self._attribute_weights() or self._native.weights() or []
        for label, weight in zip(self.vertices, weights):
            if weight is not None:
                graph.nodes[label]["weight"] = weight
        self._warn_of_rules()
        return graph

    def _attribute_weights(self) -> list[Any] | None:
        return (self._attributes or {}).get("weight")

    def _warn_of_rules(self) -> None:
        """Say what a puzzle loses when only its graph is taken."""
        if self.placed:
            warn("the placed pieces are dropped, since only the graph is kept")
        if self._native.stars() > 1:
            warn("the number of stars is dropped, since only the graph is kept")

    def _write(self, path: Path | None, format: str | None, plain: bool) -> bytes:
        written = self._native.write(path, format, plain, self._attribute_weights())
        self._warn_of_rules()
        return written

    def write(
        self, path: Path, format: str | None = None, *, plain: bool = False
    ) -> None:
        """Write a file, whole or not at all. Its extension picks the format.

        The formats are "dot", "dimacs", "graph6", "sparse6", "graphml", "edges", "metis", "gml" and
        "csv". With `plain`, DOT has no positions or styling. For a picture, use `picture().save`.

        GraphML, GML and DIMACS keep the weights of the vertices, and METIS keeps whole ones. Any
        other format warns that they are dropped. A read-only file is refused.
        """
        self._write(path, format, plain)

    def text(self, format: str, *, plain: bool = False) -> str:
        """What `write` would write."""
        return self._write(None, format, plain).decode()

    def picture(
        self,
        *,
        focus: Label = None,
        highlight: Vertices = None,
        straight: bool = False,
        hide_others: bool = False,
    ) -> Picture:
        """The vertices and edges. `focus` brings out one vertex's edges, and `highlight` a set's.

        `straight` draws a board's edges straight, and `hide_others` only those that are brought out.
        """
        return Picture(self._native.drawing(focus, highlight, straight, hide_others))

    def _repr_svg_(self) -> str | None:
        is_small = len(self) <= MOST_SHOWN_EDGES and self.edge_count <= MOST_SHOWN_EDGES
        if self._native.has_squares() and (self.placed or self.regions or not is_small):
            return draw(self, plain=True)._repr_svg_()
        return super()._repr_svg_() if is_small else None


def _kept(value: Any) -> Any:
    """A keyword's value in a form that cannot change or be used up."""
    is_collection = isinstance(value, Iterable) and not isinstance(value, str)
    return tuple(value) if is_collection else value


def _size(source: Source) -> str | None:
    """The size as the command spells it, if the source is one."""
    if isinstance(source, str):
        return source if _native.Graph.is_size(source) else None
    if isinstance(source, Integral):
        return str(source)
    if (
        isinstance(source, tuple)
        and source
        and all(isinstance(side, Integral) for side in source)
    ):
        return "x".join(map(str, source))
    return None


def board(
    size: SupportsIndex | Sequence[int] | str, **shaping: Unpack[Shaping]
) -> Graph:
    """The graph of a piece on a board, by default a queen.

    `size` is like 8, (8, 12) for rows and columns, (4, 4, 4), "hex:5" or "triangle:9". The keywords
    are those of "Which graph" in `Options`.

    >>> board(8).edge_count
    728
    """
    require(shaping, SHAPING)
    text = _size(tuple(size) if isinstance(size, list) else size) or str(size)
    # What is no size gets the library's reason, and is not taken for a path.
    is_size = _size(text) is not None
    return Graph(
        text if is_size else _native.Graph.board(text, _native.Shaping()), **shaping
    )


def read(path: Path, **reading: Unpack[Reading]) -> Graph:
    """The graph, board or region puzzle in a file, in any format that the command reads.

    The format and the encoding are detected, unless `input_format` and `encoding` name them. `names`
    is the attribute that names the vertices. For an edge list, `header` says whether it starts with
    a header, and `ends` gives the two columns of the ends, by heading or by number from 1. With
    `sharing`, the values of the other column are joined if they share a value in that one. Labels
    are strings. What is dropped gets a warning.
    """
    return _read(os.fspath(path), "", False, reading)[0]


def read_all(path: Path, **reading: Unpack[Reading]) -> list[Graph]:
    """As `read`, for a file of many graphs, such as graph6."""
    return _read(os.fspath(path), "", True, reading)


def parse(text: str, **reading: Unpack[Reading]) -> Graph:
    """As `read`, for the text of a file.

    >>> parse("Ann Bo\\nBo Cy\\n").vertices
    ('Ann', 'Bo', 'Cy')
    """
    return _read(None, text, False, reading)[0]


def _read(path: str | None, text: str, is_all: bool, reading: Reading) -> list[Graph]:
    require(reading, Reading.__optional_keys__)
    return [Graph(own) for own in _native.Graph.read(path, text, is_all, **reading)]


def draw(
    source: Source,
    place: Vertices = None,
    *,
    block: Vertices = None,
    labels: Literal["squares", "numbers"] | None = None,
    plain: bool = False,
    **shaping: Unpack[Shaping],
) -> Picture:
    """Any position, with its lines of attack and the attacked squares, unless `plain`.

    `block` crosses squares out, and `labels` writes on the empty ones.
    """
    return Picture(
        Graph(source, **shaping)._native.position(place, block, labels, plain)
    )
