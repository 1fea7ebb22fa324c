"""Explaining a search, and making a puzzle."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, Unpack

from . import _native
from ._graph import Graph, draw
from ._options import RUNNING, Label, Options, Running, Source, Vertices, require, run
from ._picture import Drawable, Picture
from ._search import new_seed, prepare


class Step(NamedTuple):
    """One step of a method, or one deduction."""

    text: str
    """What happens, in words."""
    vertices: tuple[Label, ...]
    """The pieces on the board after it."""
    depth: int
    """Its level in the search tree, or the number of the deduction."""


@dataclass(frozen=True, repr=False)
class Explanation(Drawable):
    """The first steps of a method, or the deductions that solve a puzzle."""

    steps: list[Step]
    """In the order in which they are taken."""
    summary: str
    """What came of the whole search."""
    _strip: _native.Figure
    _tree: _native.Figure | None

    def __repr__(self) -> str:
        return "\n".join([*(step.text for step in self.steps), self.summary])

    def picture(self, *, tree: bool = False) -> Picture:
        """A strip with a board for each step, or the search tree."""
        figure = self._tree if tree else self._strip
        if figure is None:
            raise ValueError("deductions have no search tree; name a `method`")
        return Picture(figure)


def explain(
    source: Source,
    *,
    deductions: bool | None = None,
    by: Literal["rows", "columns"] | None = None,
    limit: int | None = None,
    steps: Iterable[int] = (),
    **options: Unpack[Options],
) -> Explanation:
    """A textbook method at work, for `limit` steps or just those numbered in `steps`. See `Options` for the keywords.

    `method` is "backtrack", "propagate", "permutations", "construct" or "bron-kerbosch". By default
    the puzzle is shown by backtracking, a region puzzle by its `deductions`, and any other question
    by Bron–Kerbosch.

    >>> explain(4).steps[2].text
    'place c2 (1 3): row 3 has no free square [dead end]'
    """
    search, _ = prepare(source, options)
    shown, summary, strip, tree = _native.explain(
        search, deductions, by, limit, list(steps)
    )
    return Explanation([Step(*step) for step in shown], summary, strip, tree)


class Puzzle(Graph):
    """A board with regions or with clues, which has one solution. `str` gives the text of its file."""

    solution: tuple[Label, ...]
    """The squares of the answer."""
    difficulty: str | None
    """The hardest deduction that it needs, or None if it needs guessing."""
    seed: int
    """The seed that makes it again."""
    _text: str

    def __str__(self) -> str:
        return self._text

    def picture(
        self,
        *,
        focus: Label = None,
        highlight: Vertices = None,
        straight: bool = False,
        hide_others: bool = False,
    ) -> Picture:
        """The puzzle as it is set, or with any keyword, its graph."""
        if focus is None and highlight is None and not (straight or hide_others):
            return draw(self, plain=True)
        return super().picture(
            focus=focus, highlight=highlight, straight=straight, hide_others=hide_others
        )


def puzzle(
    side: int,
    *,
    stars: int | None = None,
    difficulty: Literal["easy", "medium", "hard"] | None = None,
    seed: int | None = None,
    **running: Unpack[Running],
) -> Puzzle:
    """Make a puzzle: queens to complete, or with `stars`, regions that each need so many.

    >>> import queens
    >>> queens.count(puzzle(7, stars=1, seed=1))
    1
    """
    require(running, RUNNING)
    seed = new_seed() if seed is None else seed
    graph, solution, level, text = _native.puzzle(
        run(dict(running)), side, stars, difficulty, seed
    )
    made = Puzzle(graph)
    made.solution, made.difficulty, made.seed, made._text = solution, level, seed, text
    return made
