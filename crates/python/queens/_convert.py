"""Other libraries' graphs, recognised without importing those libraries."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from ._native import Graph
from ._options import Label
from ._warn import warn

# Gives an attribute of each vertex in turn, with None where it is missing.
Attributes = Callable[[str], list[Any]]


def convert(source: Any) -> tuple[Graph, Attributes | None]:
    for kind in type(source).__mro__:
        library = _LIBRARIES.get(kind.__module__.partition(".")[0])
        if library is not None and hasattr(source, library[0]):
            return library[1](source)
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


def is_networkx_view(thing: Any) -> bool:
    kind = type(thing)
    return kind.__module__.startswith("networkx.") and kind.__name__.endswith("View")


def _pairs(neighbours: Mapping[Label, Any]) -> Iterator[tuple[Label, Label]]:
    for vertex, around in neighbours.items():
        if isinstance(around, str | bytes) or not isinstance(around, Iterable):
            raise TypeError(
                f"the neighbours of {vertex!r} are {around!r}; give a list of vertices"
            )
        for other in around:
            is_unlike = isinstance(other, tuple) and not isinstance(vertex, tuple)
            if is_unlike and other not in neighbours:
                raise ValueError(
                    f"{other!r} is a neighbour of {vertex!r}, but no key of the dict; give "
                    "neighbours without weights, or make it a key"
                )
            yield vertex, other


def _drop_directions(is_directed: bool) -> None:
    if is_directed:
        warn("the directions of the edges are dropped")


def _of_networkx(graph: Any) -> tuple[Graph, Attributes]:
    _drop_directions(graph.is_directed())
    around = dict(graph.adjacency())
    labels = tuple(around)
    return Graph.from_neighbours(labels, around.values()), lambda name: [
        graph.nodes[label].get(name) for label in labels
    ]


def _of_igraph(graph: Any) -> tuple[Graph, Attributes]:
    _drop_directions(graph.is_directed())
    names = graph.vertex_attributes()
    labels = tuple(graph.vs["name"] if "name" in names else range(graph.vcount()))
    return Graph.from_edges(
        labels, graph.get_edgelist()
    ), lambda name: graph.vs[name] if name in names else [None] * len(labels)


def _of_rustworkx(graph: Any) -> tuple[Graph, None]:
    _drop_directions(hasattr(graph, "in_degree"))
    labels = tuple(graph.node_indices())
    return Graph.from_neighbours(labels, map(graph.neighbors, labels)), None


def _of_sage(graph: Any) -> tuple[Graph, None]:
    _drop_directions(graph.is_directed())
    labels = tuple(graph)
    return Graph.from_neighbours(labels, map(graph.neighbor_iterator, labels)), None


def _of_edges(edges: Iterable[Any], labels: Iterable[Label] = ()) -> Graph:
    # A table iterates over its columns, and a matrix of two rows would pass for two edges.
    if hasattr(edges, "shape") and (
        hasattr(edges, "columns") or edges.shape[1:] != (2,) or edges.shape == (2, 2)
    ):
        raise TypeError(
            "a table or a matrix could mean several graphs; give a list of edges"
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
    return Graph.from_edges(tuple(places), pairs)


# By its package: a method that only the library's graphs have, and how to convert one.
_LIBRARIES: dict[str, tuple[str, Callable[[Any], tuple[Graph, Attributes | None]]]] = {
    "networkx": ("adjacency", _of_networkx),
    "igraph": ("get_edgelist", _of_igraph),
    "rustworkx": ("node_indices", _of_rustworkx),
    "sage": ("neighbor_iterator", _of_sage),
}
