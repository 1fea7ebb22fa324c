"""The functions that ask about a graph's sets."""

import os
from collections.abc import Mapping
from collections.abc import Set as AbstractSet
from typing import Any, Literal, Unpack

from . import _native
from ._answers import (
    Estimate,
    Heatmap,
    Sample,
    Sets,
    Verdict,
    VertexSet,
    in_given_units,
    vertex_set,
)
from ._graph import Graph
from ._options import (
    RUNNING,
    SHAPING,
    Asking,
    Checking,
    Options,
    Path,
    Source,
    Vertices,
    require,
    run,
    taken,
)
from ._weights import by_vertex, over_common_denominator


def prepare(
    source: Source,
    options: Mapping[str, Any],
    known: AbstractSet[str] = Options.__optional_keys__,
    **own: Any,
) -> tuple[_native.Search, Graph]:
    """The search for a call's keywords, and its graph."""
    require(options, known)
    asked = dict(options)
    running = run(taken(asked, RUNNING))
    graph = Graph(source, **taken(asked, SHAPING))
    is_weighted = (
        str(asked.get("question")).lower().startswith(("heaviest", "lightest-"))
    )
    if asked.get("weights") is not None or is_weighted:
        weights = by_vertex(source, graph, asked.get("weights"))
        asked["weights"], asked["denominator"] = over_common_denominator(weights)
    return _native.Search(graph._native, running, **asked, **own), graph


def new_seed() -> int:
    return int.from_bytes(os.urandom(4))


def count(
    source: Source,
    *,
    limit: int | None = None,
    checkpoint: Path | None = None,
    **options: Unpack[Options],
) -> int:
    """The number of sets. See `Options` for the keywords.

    Counting stops at `limit`. With `checkpoint`, the count is saved in that file every second, and
    goes on from there in a later call.

    >>> count(12, piece="king", question="all")
    69645620389200894313
    """
    return prepare(source, options, limit=limit, checkpoint=checkpoint)[0].count()


def count_by_size(
    source: Source, *, checkpoint: Path | None = None, **options: Unpack[Options]
) -> dict[int, int]:
    """The number of sets of each size that occurs. See `Options` for the keywords.

    >>> count_by_size(6, question="maximal")
    {4: 120, 5: 224, 6: 4}
    """
    return dict(prepare(source, options, checkpoint=checkpoint)[0].count_by_size())


def estimate(
    source: Source, *, seed: int | None = None, **options: Unpack[Options]
) -> Estimate:
    """The number of sets, estimated with a 95% interval unless it can be counted as quickly.

    It takes 5 seconds, or all of `time_limit`, and raises `ValueError` if that gives no honest
    interval. See `Options` for the keywords.

    >>> estimate(8).exact
    92
    """
    search, _ = prepare(source, options, seed=new_seed() if seed is None else seed)
    exact, (value, low, high), text = search.estimate()
    return Estimate(exact, (value, low, high), text)


def heatmap(source: Source, **options: Unpack[Options]) -> Heatmap:
    """The number of sets that hold each vertex. See `Options` for the keywords.

    >>> heatmap(8)["a1"]
    4
    """
    search, graph = prepare(source, options, Options.__optional_keys__ - {"unique"})
    counts, figure = search.heatmap()
    found = Heatmap(zip(graph.vertices, counts))
    found._figure = figure
    return found


def solve(
    source: Source, *, seed: int | None = None, **options: Unpack[Options]
) -> VertexSet | None:
    """One set, or None if there is none. See `Options` for the keywords.

    With a `seed` the set is random, though not all are equally likely. If the time limit stops a
    search for an optimum, the `TimeLimitError` has the best set so far.

    >>> solve([("Ann", "Bo"), ("Bo", "Cy")], weights={"Ann": 1, "Bo": 3, "Cy": 1})
    ('Bo',)
    """
    search, _ = prepare(source, options, seed=seed)
    best = search.best()
    if best is None:
        return None
    labels, weight, bound = best
    found = vertex_set(search, labels, weight)
    if bound is not None:
        unbeaten = in_given_units(search, bound)
        low, high = sorted([found.weight, unbeaten])
        error = _native.TimeLimitError(
            f"stopped by the time limit; the optimum is in {low}..{high}"
        )
        error.best, error.bound = found, unbeaten
        raise error
    return found


def sets(
    source: Source, *, limit: int | None = None, **options: Unpack[Options]
) -> Sets:
    """A lazy iterator over the sets, or over the first `limit`. See `Options` for the keywords.

    It searches on one thread, and only while it is asked, so `threads` and `progress` matter only to
    its `to_buffer`. The time limit counts from this call.

    >>> list(sets(4))
    [('b1', 'd2', 'a3', 'c4'), ('c1', 'a2', 'd3', 'b4')]
    """
    search, graph = prepare(source, options, limit=limit)
    return Sets(search, graph._native)


def sample(
    source: Source,
    *,
    limit: int = 1,
    approximate: bool = False,
    seed: int | None = None,
    **options: Unpack[Options],
) -> Sample:
    """A list of `limit` sets, each exactly as likely as any other. See `Options` for the keywords.

    A set may come twice. The list is empty if there is none. The same `seed` gives the same sets.
    With `approximate`, the sets are only nearly as likely, and may be far too many to count.

    >>> [len(kings) for kings in sample(10, piece="king", limit=3, seed=1)]
    [25, 25, 25]
    """
    search, _ = prepare(source, options, seed=new_seed() if seed is None else seed)
    drawn = search.sample(limit, approximate)
    found = Sample(vertex_set(search, *own) for own in drawn)
    found._search = search
    return found


def check(source: Source, placement: Vertices, **options: Unpack[Checking]) -> Verdict:
    """Whether a set is one of those asked for, and if not, why. See `Options` for the keywords.

    `placement` has labels. On a board it may also be a string of squares, a permutation or FEN.

    >>> check(4, "a1 c2 d3 b4")
    no: c2 and d3 attack each other along a diagonal
    """
    search, _ = prepare(source, options, Checking.__optional_keys__)
    text, flaws, figure = search.check(placement)
    if search.denominator > 1:
        text += f" (weights are in units of 1/{search.denominator})"
    return Verdict(text, flaws, figure)


def model(
    source: Source,
    format: Literal["cnf", "minizinc", "lp", "wcnf"] = "cnf",
    **options: Unpack[Asking],
) -> str:
    """The question as text for an outside solver. See `Options` for the keywords."""
    return prepare(source, options, Asking.__optional_keys__)[0].model(format).decode()
