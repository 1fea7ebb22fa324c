"""Other libraries' graphs, recognised without importing those libraries."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from collections.abc import Set as AbstractSet
from numbers import Number
from os import PathLike
from typing import Any

from ._native import Graph
from ._options import Label
from ._warn import warn

# A copy of each attribute of the vertices, with None where one lacks it.
Attributes = dict[str, list[Any]]


def convert(source: Any) -> tuple[Graph, Attributes | None]:
    converter = _converter(source)
    if converter is not None:
        return converter(source)
    if isinstance(source, range):
        raise TypeError(
            f"a range is several boards; ask about each, as in [queens.count(n) for n in {source}]"
        )
    # NetworkX's views are mappings, but only its adjacency view maps to neighbours.
    view = type(source).__name__ if is_networkx_view(source) else ""
    if isinstance(source, Mapping) and (not view or "Adjacency" in view):
        return _of_edges(_pairs(source), source), None
    is_collection = isinstance(source, Iterable) and not isinstance(source, bytes)
    if is_collection and (not view or "Edge" in view):
        return _of_edges(source), None
    raise TypeError(
        f"cannot make a graph of {type(source).__name__}; give a board's size, a path, a list of "
        "edges, or a graph of NetworkX, igraph, rustworkx or Sage"
    )


def _converter(source: Any) -> Callable[[Any], tuple[Graph, Attributes | None]] | None:
    for kind in type(source).__mro__:
        library = _LIBRARIES.get(kind.__module__.partition(".")[0])
        if library is not None and hasattr(source, library[0]):
            return library[1]
    return None


def is_edge_collection(source: Any) -> bool:
    """Whether the source lists only edges, so that the order of its vertices is an accident."""
    is_ordered = hasattr(source, "_native") or isinstance(source, str | PathLike)
    return not is_ordered and _converter(source) is None


def is_networkx_view(thing: Any) -> bool:
    kind = type(thing)
    return kind.__module__.startswith("networkx.") and kind.__name__.endswith("View")


def _pairs(neighbours: Mapping[Label, Any]) -> Iterator[tuple[Label, Label]]:
    rows = {vertex: _row(vertex, around) for vertex, around in neighbours.items()}
    is_matrix = all(
        isinstance(row, Mapping) and row.keys() == rows.keys() for row in rows.values()
    )
    if _could_be_table(rows):
        raise ValueError(
            "this dict could hold the columns of a table, or the neighbours of its keys; for "
            "columns give zip(sources, targets), and for neighbours give each key a set"
        )
    for vertex, row in rows.items():
        for other in row:
            if isinstance(row, Mapping) and _is_blank(row[other]):
                if is_matrix:
                    continue
                raise ValueError(
                    f"{vertex!r} has {row[other]!r} for {other!r}, which could be a weight or "
                    "mean that there is no edge; give each key a set of its neighbours"
                )
            is_unlike = isinstance(other, tuple) and not isinstance(vertex, tuple)
            if is_unlike and other not in neighbours:
                raise ValueError(
                    f"{other!r} is a neighbour of {vertex!r}, but no key of the dict; give "
                    "neighbours without weights, or make it a key"
                )
            yield vertex, other


def _row(vertex: Label, around: Any) -> Collection[Any]:
    if isinstance(around, str | bytes) or not isinstance(around, Iterable):
        raise TypeError(
            f"the neighbours of {vertex!r} are {around!r}; give a list of vertices"
        )
    return around if isinstance(around, Mapping | AbstractSet) else list(around)


def _is_blank(cell: Any) -> bool:
    """Whether a cell of a matrix would mean that there is no edge: 0, False or NaN."""
    return isinstance(cell, Number) and (not cell or cell != cell)  # noqa: PLR0124


def _could_be_table(rows: Mapping[Label, Collection[Any]]) -> bool:
    """Whether the dict is like a data frame's: equal columns, whose headings name no cell."""
    columns = list(rows.values())
    if len(columns) < 2 or not columns[0]:
        return False
    if all(isinstance(column, list) for column in columns):
        if any(len(column) != len(columns[0]) for column in columns):
            return False
        # Numbered headings may also be cells, but neighbours do not repeat as a matrix's cells do.
        is_square = len(columns[0]) == len(columns)
        if is_square or any(len(set(column)) < len(column) for column in columns):
            return True
        return not any(cell in rows for column in columns for cell in column)
    return set(columns[0]) != set(rows) and all(
        isinstance(column, Mapping)
        and column.keys() == set(columns[0])
        and not any(isinstance(cell, Mapping) for cell in column.values())
        for column in columns
    )


def _warn_of_losses(is_directed: bool, has_parallel_edges: bool) -> None:
    if is_directed:
        warn("the directions of the edges are dropped")
    if has_parallel_edges:
        warn("parallel edges are merged")


def _of_networkx(graph: Any) -> tuple[Graph, Attributes]:
    around = dict(graph.adjacency())
    _warn_of_losses(
        graph.is_directed(),
        graph.is_multigraph()
        and any(len(keys) > 1 for own in around.values() for keys in own.values()),
    )
    nodes = [graph.nodes[label] for label in around]
    names = {name for node in nodes for name in node}
    attributes = {name: [node.get(name) for node in nodes] for name in names}
    return Graph.from_neighbours(tuple(around), around.values()), attributes


def _of_igraph(graph: Any) -> tuple[Graph, Attributes]:
    _warn_of_losses(graph.is_directed(), graph.has_multiple())
    attributes = {name: graph.vs[name] for name in graph.vertex_attributes()}
    names = attributes.get("name", [])
    # A missing name is None, or NaN if the graph came from a data frame.
    given = {name for name in names if name is not None and name == name}  # noqa: PLR0124
    labels = names if len(given) == graph.vcount() else range(graph.vcount())
    return Graph.from_edges(tuple(labels), graph.get_edgelist()), attributes


def _of_rustworkx(graph: Any) -> tuple[Graph, None]:
    _warn_of_losses(hasattr(graph, "in_degree"), graph.has_parallel_edges())
    labels = tuple(graph.node_indices())
    return Graph.from_neighbours(labels, map(graph.neighbors, labels)), None


def _of_sage(graph: Any) -> tuple[Graph, None]:
    _warn_of_losses(graph.is_directed(), graph.has_multiple_edges())
    labels = tuple(graph)
    return Graph.from_neighbours(labels, map(graph.neighbor_iterator, labels)), None


def _of_edges(edges: Iterable[Any], labels: Iterable[Label] = ()) -> Graph:
    # A table iterates over its columns, and a matrix of two rows would pass for two edges.
    if hasattr(edges, "shape") and (
        hasattr(edges, "columns") or edges.shape[1:] != (2,) or edges.shape == (2, 2)
    ):
        raise TypeError(
            "a table or a matrix could mean several graphs; say which with `from_edge_table` or "
            "`from_adjacency_matrix`"
        )
    places = {label: place for place, label in enumerate(labels)}
    pairs: list[tuple[int, int]] = []
    for edge in edges.tolist() if hasattr(edges, "tolist") else edges:
        try:
            a, b = [edge] if isinstance(edge, str | bytes | Mapping) else edge
        except (TypeError, ValueError):
            raise ValueError(
                f"edge {len(pairs)} is {edge!r}; give a pair of vertices"
            ) from None
        pairs.append(
            (places.setdefault(a, len(places)), places.setdefault(b, len(places)))
        )
    graph = Graph.from_edges(tuple(places), pairs)
    _warn_of_losses(False, len(set(pairs)) < len(pairs))
    return graph


# By its package: a method that only the library's graphs have, and how to convert one.
_LIBRARIES: dict[str, tuple[str, Callable[[Any], tuple[Graph, Attributes | None]]]] = {
    "networkx": ("adjacency", _of_networkx),
    "igraph": ("get_edgelist", _of_igraph),
    "rustworkx": ("node_indices", _of_rustworkx),
    "sage": ("neighbor_iterator", _of_sage),
}
