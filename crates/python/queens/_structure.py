"""Invariants and their witnesses."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Unpack, overload

from . import _native
from ._graph import Graph
from ._options import SHAPING, Source, Studying, require, run, taken
from ._picture import Drawable, Picture


@dataclass(frozen=True)
class Finding(Drawable):
    """What is known of one invariant."""

    name: str
    """Like "chromatic-number"."""
    value: Any
    """A number, `math.inf` or a bool; a list of coefficients for a polynomial; a dict of
    multiplicities for the degrees and the spectrum; or None if it is not settled."""
    bounds: tuple[int, int] | None
    """The least and the most that it can be, if only those are known."""
    evidence: str
    """How it was proved, or why it is not known."""
    witness: Any = field(repr=False)
    """A tuple of labels for a set or a cycle, a list of edges, a dict from label or edge to its
    class, or None."""
    _figure: _native.Figure = field(repr=False, compare=False)

    def picture(self) -> Picture:
        """The witness on its board or graph."""
        return Picture(self._figure)


class Report(dict[str, Finding]):
    """A dict with a finding for each invariant. It prints as the command's report."""

    _text: str

    def __repr__(self) -> str:
        return self._text


@overload
def info(source: Source, name: str, **options: Unpack[Studying]) -> Finding: ...
@overload
def info(
    source: Source,
    name: list[str] | tuple[str, ...] | None = None,
    **options: Unpack[Studying],
) -> Report: ...
def info(
    source: Source, name: str | Iterable[str] | None = None, **options: Unpack[Studying]
) -> Report | Finding:
    """One invariant, such as "clique-number", or a report of a list of them, or of the usual ones.

    The usual report takes about 5 seconds at most, or `time_limit`, and leaves unsettled what needs
    longer. An invariant that is named runs until it is known. The keywords are those of "Which
    graph" and "How" in `Options`, apart from `method`.

    >>> info(5, "domination-number").value
    3
    """
    require(options, Studying.__optional_keys__)
    running: dict[str, Any] = dict(options)
    graph = Graph(source, **taken(running, SHAPING))
    names = [name] if isinstance(name, str) else None if name is None else list(name)
    fields, text, is_stopped = _native.info(graph._native, run(running), names)
    findings = [Finding(*own) for own in fields]
    if not isinstance(name, str):
        report = Report((finding.name, finding) for finding in findings)
        report._text = text.rstrip()
        return report
    (finding,) = findings
    if finding.value is not None:
        return finding
    if not is_stopped:
        raise ValueError(
            f"{name} cannot be settled on so large a graph: {finding.evidence}"
        )
    known = (
        "is not known"
        if finding.bounds is None
        else "is in {}..{}".format(*finding.bounds)
    )
    error = _native.TimeLimitError(f"stopped by the time limit; {name} {known}")
    error.best = finding
    raise error
