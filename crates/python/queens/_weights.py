"""The weights of the vertices, from any of the forms in which they are given."""

import math
import os
from collections.abc import Iterable, Sequence
from collections.abc import Set as AbstractSet
from fractions import Fraction
from numbers import Rational
from typing import Any

from ._convert import is_edge_collection, is_networkx_view
from ._graph import Graph
from ._options import Label, Source

# The searches add whole numbers exactly up to this sum.
MOST_UNITS = 10**30


def by_vertex(source: Source, graph: Graph, given: Any) -> Any:
    """A list in the order of the vertices, a path, or None for those of the graph's file."""
    if graph._attributes is not None and (given is None or isinstance(given, str)):
        name = "weight" if given is None else given
        what = f"attribute {name!r}"
        weights = graph._attributes.get(name, [None] * len(graph))
    elif given is None or isinstance(given, str | os.PathLike):
        return given
    elif hasattr(given, "keys") or is_networkx_view(given):
        what, weights = "weight", [_item(given, label) for label in graph.vertices]
    elif isinstance(given, AbstractSet):
        raise TypeError(
            "a set of weights has no order; give a dict by label, or a list"
        )
    elif isinstance(given, bytes) or not isinstance(given, Iterable):
        raise TypeError(f"`weights` is {given!r}; give a dict by label, or a list")
    else:
        weights = list(given)
        if len(weights) == len(graph) and not graph._native.has_squares():
            _require_one_order(graph.vertices, weights, is_edge_collection(source))
        return weights
    for label, weight in zip(graph.vertices, weights):
        if weight is None:
            raise ValueError(
                f"the vertex {label!r} has no {what}; give every vertex one"
            )
    return weights


def _item(mapping: Any, key: Any) -> Any:
    try:
        return mapping[key]
    except KeyError:
        return None


def _require_one_order(
    labels: Sequence[Label], weights: list[Any], is_order_incidental: bool
) -> None:
    """Refuse a list that could as well go by the sorted labels as by the vertices' own order."""
    names, count = list(map(str, labels)), len(labels)
    keys = labels
    if any(set(names) == set(map(str, range(low, low + count))) for low in (0, 1)):
        keys = list(map(int, names))
    elif not is_order_incidental:
        return
    try:
        order = sorted(range(count), key=keys.__getitem__)
    except TypeError:
        return
    for place, vertex in enumerate(order):
        if place != vertex and weights[place] != weights[vertex]:
            raise ValueError(
                f"weight {place} could be that of {labels[place]!r}, in the order of the graph's "
                f"vertices, or of {labels[vertex]!r}, in sorted order; give a dict by label, such "
                "as dict(zip(labels, weights))"
            )


def over_common_denominator(weights: Any) -> tuple[Any, int]:
    """Makes fractions whole, since no decimal holds a third. Gives the factor, which is else 1."""
    if not isinstance(weights, list) or not any(map(_is_fraction, weights)):
        return weights, 1
    fractions = [Fraction(str(weight)) for weight in weights]
    denominator = 1
    for fraction in fractions:
        denominator = min(math.lcm(denominator, fraction.denominator), MOST_UNITS)
    if max(sum(map(abs, fractions)), 1) * denominator >= MOST_UNITS:
        return weights, 1
    return [int(fraction * denominator) for fraction in fractions], denominator


def _is_fraction(weight: Any) -> bool:
    return isinstance(weight, Rational) and "/" in str(weight)
