"""The keywords that several functions share."""

import difflib
import sys
import time
from collections.abc import Callable, Iterable, Mapping
from collections.abc import Set as AbstractSet
from os import PathLike
from typing import Any, Literal, TypedDict

from . import _native

# A vertex: any hashable value in a graph from Python, and a name like "a1" in any other.
Label = Any
# Several labels, one label, or for a board or a file a string like "a1 b5".
Vertices = Any
Source = Any
Path = str | PathLike[str]


class Shaping(TypedDict, total=False):
    """The keywords that say which graph."""

    piece: str | None
    torus: bool | None
    cylinder: bool | None
    remove: str | Iterable[str] | None
    walls: str | Iterable[str] | None
    stars: int | None
    edges: str | Iterable[str] | None
    complement: bool | None


class Running(TypedDict, total=False):
    """The keywords that say how a search runs."""

    threads: int | None
    time_limit: float | None
    memory: int | None
    progress: bool | Callable[[float], object] | None


class Studying(Shaping, Running, total=False):
    """The keywords of `info`."""


class Asking(Shaping, total=False):
    """The keywords that say which sets of which graph."""

    question: (
        Literal[
            "maximum",
            "heaviest",
            "maximal",
            "all",
            "dominating",
            "all-dominating",
            "minimal-dominating",
            "total-dominating",
            "all-total-dominating",
            "minimal-total-dominating",
            "smallest-maximal",
            "largest-minimal-dominating",
            "largest-minimal-total-dominating",
            "connected-dominating",
            "all-connected-dominating",
            "lightest-dominating",
            "lightest-total-dominating",
        ]
        | None
    )
    size: int | range | str | None
    weights: Mapping[Label, Any] | Iterable[Any] | Path | None
    place: Vertices
    block: Vertices
    within: Vertices
    symmetric: Literal["half", "quarter"] | None


class Checking(Asking, Running, total=False):
    """The keywords of `check`."""


class Options(Checking, total=False):
    """The keywords of the searches. They mean what the command's options do.

    Where a keyword takes None, that is the same as leaving it out.

    Which graph:
        piece: "queen", "king", "rook", "bishop", "knight", "amazon", "nightrider",
            "leaper:1,3" or "rider:1,2". Join several with "+".
        torus, cylinder: Join both pairs of the board's opposite edges, or left and right.
        remove, walls: Squares to take out. Attacks pass over the first, and stop at the second.
        stars: The stars in each row, column and region of a region puzzle.
        edges: The kinds of edge to keep, like "row,diagonal".
        complement: Swap edges and non-edges, so that the sets are the source's cliques.
        A `Graph` cannot be unwrapped or uncomplemented with False, so that is refused.

    Which sets:
        question: "maximum", "heaviest", "maximal", "smallest-maximal" or "all" for independent
            sets. "dominating" and "total-dominating" ask for the smallest of those, and may have
            "all-", "minimal-", "largest-minimal-" or "lightest-" in front. So does
            "connected-dominating", which may have "all-". The default is the classic puzzle for
            queens and rooks, a region puzzle's own question, and otherwise "maximum".
        size: A number, a `range`, or "n" for the board's shorter side.
        weights: For the heaviest or the lightest sets: a dict by label, a list in the order of the
            vertices, the name of a vertex attribute of a NetworkX or igraph graph, or the
            `pathlib.Path` of a table. The default is the attribute "weight", or a file's own
            weights. A list is refused if it could also go by the sorted labels, with another
            result.
        place, block: Vertices that every set holds, and that none does.
        within: The only vertices that a set may use, such as "diagonal" or "border".
        symmetric: "half" or "quarter", for the sets that this turn leaves as they are.
        unique: One set of each class under the board's rotations and reflections, or under the
            automorphisms of a graph that has no board.

    How:
        method: "auto", or one of the command's methods, such as "sweep".
        threads: One a core by default.
        time_limit: Seconds, after which `TimeLimitError` is raised.
        memory: The bytes that the sweep may use.
        progress: True shows progress on standard error. A function is called with the fraction
            that is done, 20 times a second, and stops the search if it raises an exception.
    """

    unique: bool
    method: str


SHAPING, RUNNING = Shaping.__optional_keys__, Running.__optional_keys__


# The command's options and common synonyms: the keyword that they need, and what to do.
_INSTEAD = {
    **{
        name: ("question", f'give question="{question}"')
        for name, question in {
            "all": "all",
            "connected": "connected-dominating",
            "dominating": "dominating",
            "heaviest": "heaviest",
            "lightest": "lightest-dominating",
            "maximal": "maximal",
            "maximum": "maximum",
            "minimal": "minimal-dominating",
            "minimum": "smallest-maximal",
            "total": "total-dominating",
        }.items()
    },
    "best": (
        "time_limit",
        "give time_limit, and find the best set so far in the TimeLimitError's `best`",
    ),
    "by_size": ("question", "call queens.count_by_size"),
    "distinct": ("unique", "give unique=True"),
    "estimate": ("question", "call queens.estimate"),
    "fundamental": ("unique", "give unique=True"),
    "heatmap": ("question", "call queens.heatmap"),
    "timeout": ("time_limit", "give time_limit"),
}


def require(options: Mapping[str, Any], known: AbstractSet[str]) -> None:
    """Refuse any keyword that is not known."""
    for name in options:
        if name in known:
            continue
        needed, remedy = _INSTEAD.get(name, ("", ""))
        near = difflib.get_close_matches(name, known, 1, cutoff=0.7)
        hints = (
            [remedy] if needed in known else [f"did you mean {own!r}?" for own in near]
        )
        raise TypeError("; ".join([f"unexpected keyword argument {name!r}", *hints]))


def taken(options: dict[str, Any], names: AbstractSet[str]) -> dict[str, Any]:
    """Move these keywords out of `options`."""
    return (
        {name: options.pop(name) for name in options.keys() & names} if options else {}
    )


def run(running: dict[str, Any]) -> _native.Run:
    progress = running.pop("progress", None)
    if not (progress is None or isinstance(progress, bool) or callable(progress)):
        raise TypeError(f"`progress` must be True or a function, not {progress!r}")
    return _native.Run(
        progress=_Meter() if progress is True else progress or None, **running
    )


class _Meter:
    """One line on standard error, rewritten twice a second."""

    def __init__(self) -> None:
        self.start = self.shown = time.monotonic()

    def __call__(self, done: float) -> None:
        now = time.monotonic()
        if now - self.shown >= 0.5:
            self.shown = now
            print(
                f"{done:4.0%} after {now - self.start:.0f} s",
                end="\r",
                file=sys.stderr,
                flush=True,
            )
