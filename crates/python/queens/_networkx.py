"""The backend that NetworkX finds under the name "queens". Each function keeps NetworkX's contract."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from numbers import Real
from typing import Any, TypeVar

import networkx as nx  # type: ignore[import-untyped]

from . import _native
from ._colouring import check_colouring
from ._graph import Graph
from ._options import Label
from ._search import check, sets, solve
from ._weights import MOST_UNITS

Answer = TypeVar("Answer")

# An approximation searches for this long, and for this much more for each edge.
SECONDS, SECONDS_AN_EDGE = 0.25, 5e-6
# NetworkX does these in linear time, so they run here only when they are asked to by name.
LINEAR = {"is_coloring", "is_dominating_set", "min_weighted_vertex_cover"}


def convert_from_nx(G: Any, *args: Any, **kwargs: Any) -> Any:
    """Each call converts for itself, since a copy in NetworkX's cache could have stale weights."""
    return G


def convert_to_nx(result: Any, *, name: str | None = None) -> Any:
    return result


def can_run(name: str, args: Any, kwargs: Any) -> bool:
    return True


def should_run(name: str, args: Any, kwargs: Any) -> bool | str:
    return name not in LINEAR or "NetworkX is as quick"


def _or_decline(job: Callable[..., Answer], *args: Any, **options: Any) -> Answer:
    """What is past one of our limits is left to NetworkX."""
    try:
        return job(*args, **options)
    except ValueError as error:
        raise NotImplementedError(str(error)) from error


def _simple(G: Any) -> Graph:
    """Without loops, directions and parallel edges, which these functions ignore in silence."""
    around = (
        own.keys() - {vertex} if vertex in own else own for vertex, own in G.adjacency()
    )
    return Graph(_or_decline(_native.Graph.from_neighbours, tuple(G), around))


def _cliques(graph: Graph, **options: Any) -> Iterator[Any]:
    listing = _or_decline(sets, graph, complement=True, **options)._listing
    listing.gives_lists = True
    return listing


def find_cliques(G: Any, nodes: Iterable[Label] | None = None) -> Iterator[list[Label]]:
    if len(G) == 0:
        return iter([])
    given = list(nodes or ())
    is_joined = all(
        b in G[a] and a != b for a, b in itertools.combinations(given, 2) if a in G
    )
    if not is_joined or any(vertex not in G for vertex in given):
        raise ValueError(f"`nodes` is {nodes}, which is no clique of the graph")
    return _cliques(_simple(G), question="maximal", place=given)


find_cliques_recursive = find_cliques


def enumerate_all_cliques(G: Any) -> Iterator[list[Label]]:
    graph = _simple(G)

    def by_size(first: Iterator[list[Label]]) -> Iterator[list[Label]]:
        listings = (_cliques(graph, size=size) for size in itertools.count(2))
        for listing in itertools.chain([first], listings):
            clique = next(listing, None)
            if clique is None:
                return
            yield clique
            yield from listing

    return by_size(_cliques(graph, size=1))


def max_weight_clique(G: Any, weight: str | None = "weight") -> tuple[list[Label], int]:
    weights = dict.fromkeys(G, 1)
    for vertex, own in G.nodes(data=True) if weight is not None else ():
        if weight not in own:
            raise KeyError(f"the vertex {vertex!r} has no attribute {weight!r}")
        if not isinstance(own[weight], int):
            raise ValueError(  # noqa: TRY004
                f"the vertex {vertex!r} weighs {own[weight]!r}; give whole numbers"
            )
        weights[vertex] = int(own[weight])
    if sum(map(abs, weights.values())) >= MOST_UNITS // 10:
        raise NotImplementedError("these weights are too large to add exactly")
    given = None if weight is None else weights
    found = _or_decline(solve, _simple(G), complement=True, weights=given)
    assert found is not None
    return list(found), sum(weights[vertex] for vertex in found)


def _best_in_time(G: Any, **options: Any) -> tuple[set[Label], float, float]:
    """The best set that a brief search finds, its weight, and the proven bound on the optimum."""
    seconds = SECONDS + SECONDS_AN_EDGE * G.number_of_edges()
    try:
        found = _or_decline(solve, _simple(G), time_limit=seconds, **options)
    except _native.TimeLimitError as stopped:
        if stopped.best is None or stopped.bound is None:
            raise NotImplementedError("nothing was found in the time") from stopped
        return set(stopped.best), float(stopped.best.weight), float(stopped.bound)
    assert found is not None
    return set(found), float(found.weight), float(found.weight)


def _largest(G: Any, own: Callable[..., set[Label]], *, complement: bool) -> set[Label]:
    """Where the bound does not prove the promised ratio, NetworkX's own set is a candidate too."""
    found, size, bound = _best_in_time(G, complement=complement)
    if size == bound or bound <= size * len(G) / math.log2(len(G)) ** 2:
        return found
    return max(found, own(G, backend="networkx"), key=len)


def maximum_independent_set(G: Any) -> set[Label]:
    return _largest(G, nx.approximation.maximum_independent_set, complement=False)


def max_clique(G: Any) -> set[Label]:
    return _largest(G, nx.approximation.max_clique, complement=True)


def large_clique_size(G: Any) -> int:
    return len(_best_in_time(G, complement=True)[0])


def _weights(G: Any, weight: str | None) -> dict[Label, Any]:
    weights = {vertex: own.get(weight, 1) for vertex, own in G.nodes(data=True)}
    if not all(isinstance(own, Real) and own >= 0 for own in weights.values()):  # type: ignore[operator]
        raise NotImplementedError(
            "the promised ratio needs weights that are not negative"
        )
    return weights


def _lighter(weights: Mapping[Label, Any], *candidates: set[Label]) -> set[Label]:
    return min(
        candidates, key=lambda own: (sum(weights[vertex] for vertex in own), len(own))
    )


def min_weighted_vertex_cover(G: Any, weight: str | None = None) -> set[Label]:
    weights, looped = _weights(G, weight), list(nx.nodes_with_selfloops(G))
    outside, _, _ = _best_in_time(G, weights=weights, block=looped)
    own = nx.approximation.min_weighted_vertex_cover(G, weight, backend="networkx")
    return _lighter(weights, set(G) - outside, own)


def min_weighted_dominating_set(G: Any, weight: str | None = None) -> set[Label]:
    weights = _weights(G, weight)
    found, total, bound = _best_in_time(
        G, question="lightest-dominating", weights=weights
    )
    if total <= bound * math.log(max(math.e, sum(weights.values()))):
        return found
    own = nx.approximation.min_weighted_dominating_set(G, weight, backend="networkx")
    return _lighter(weights, found, own)


def is_dominating_set(G: Any, nbunch: Iterable[Label]) -> bool:
    if G.is_directed():
        raise NotImplementedError("here the directions of the edges matter")
    members = list({vertex for vertex in nbunch if vertex in G})
    return bool(_or_decline(check, _simple(G), members, question="all-dominating"))


def is_coloring(G: Any, coloring: Mapping[Label, Any]) -> bool:
    if not all(vertex in coloring for vertex in G):
        raise NotImplementedError("some vertices have no colour")
    numbers: dict[Any, int] = {}
    colours = {
        vertex: numbers.setdefault(coloring[vertex], len(numbers)) for vertex in G
    }
    is_proper = _or_decline(check_colouring, _simple(G), colours)
    return bool(is_proper) and nx.number_of_selfloops(G) == 0
