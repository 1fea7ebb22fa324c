from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from os import PathLike
from typing import Any, Self, TypeAlias, final

__all__ = [
    "Figure",
    "Graph",
    "Listing",
    "Run",
    "Search",
    "Shaping",
    "TimeLimitError",
    "__version__",
    "check_colouring",
    "colour",
    "explain",
    "info",
    "instruction_set",
    "pickled",
    "puzzle",
    "unpickled",
]
__version__: str

_Path: TypeAlias = str | PathLike[str]
_Set: TypeAlias = tuple[Any, ...]

class TimeLimitError(TimeoutError):
    at_least: int | None
    best: Any
    bound: int | float | Fraction | None

@final
class Figure:
    def __deepcopy__(self, memo: Any) -> Self: ...
    def write(
        self,
        path: _Path | None,
        format: str | None,
        *,
        title: str | None = None,
        legend: str = "below",
        columns: int | None = None,
        number_columns: bool = False,
    ) -> bytes: ...

@final
class Shaping:
    def __new__(
        cls,
        *,
        piece: str | None = None,
        torus: bool | None = None,
        cylinder: bool | None = None,
        remove: Iterable[str] | None = None,
        walls: Iterable[str] | None = None,
        stars: int | None = None,
        edges: Iterable[str] | None = None,
        complement: bool | None = None,
    ) -> Self: ...

@final
class Run:
    def __new__(
        cls,
        *,
        threads: int | None = None,
        time_limit: float | None = None,
        memory: int | None = None,
        progress: Callable[[float], object] | None = None,
    ) -> Self: ...

@final
class Graph:
    @staticmethod
    def is_size(text: str) -> bool: ...
    @staticmethod
    def board(size: str, shaping: Shaping) -> Graph: ...
    @staticmethod
    def read(
        path: _Path | None,
        text: str,
        all: bool,
        *,
        input_format: str | None = None,
        encoding: str | None = None,
        header: bool | None = None,
        ends: Sequence[str | int] | None = None,
        sharing: str | int | None = None,
        names: str | None = None,
    ) -> list[Graph]: ...
    @staticmethod
    def from_edges(labels: _Set, edges: Sequence[tuple[int, int]]) -> Graph: ...
    @staticmethod
    def from_neighbours(labels: _Set, around: Iterable[Iterable[Any]]) -> Graph: ...
    def shaped(self, shaping: Shaping) -> Graph: ...
    def vertex_count(self) -> int: ...
    def edge_count(self) -> int: ...
    def has_squares(self) -> bool: ...
    def labels(self) -> _Set: ...
    def placed(self) -> _Set: ...
    def looped(self) -> _Set: ...
    def stars(self) -> int: ...
    def weights(self) -> list[int | float] | None: ...
    def regions(self) -> list[str] | None: ...
    def edges(self) -> list[tuple[Any, Any]]: ...
    def neighbours(self, label: Any) -> _Set: ...
    def write(
        self,
        path: _Path | None,
        format: str | None,
        plain: bool,
        weights: Iterable[Any] | None,
    ) -> bytes: ...
    def drawing(
        self, focus: Any, highlight: Any, straight: bool, hide_others: bool
    ) -> Figure: ...
    def position(
        self, place: Any, block: Any, labels: str | None, plain: bool
    ) -> Figure: ...

@final
class Listing:
    gives_lists: bool
    def __iter__(self) -> Self: ...
    def __next__(self) -> _Set: ...

@final
class Search:
    def __new__(
        cls,
        graph: Graph,
        run: Run,
        *,
        question: str | None = None,
        size: int | range | str | None = None,
        weights: Iterable[Any] | _Path | None = None,
        place: Any = None,
        block: Any = None,
        within: Any = None,
        symmetric: str | None = None,
        unique: bool = False,
        method: str = "auto",
        limit: int | None = None,
        seed: int | None = None,
        checkpoint: _Path | None = None,
        denominator: int = 1,
    ) -> Self: ...
    @property
    def denominator(self) -> int: ...
    def count(self) -> int: ...
    def estimate(self) -> tuple[int | None, list[float], str]: ...
    def count_by_size(self) -> list[tuple[int, int]]: ...
    def heatmap(self) -> tuple[list[int], Figure]: ...
    def best(self) -> tuple[_Set, float, float | None] | None: ...
    def sample(self, draws: int, approximate: bool) -> list[tuple[_Set, float]]: ...
    def listing(self) -> Listing: ...
    def buffers(self) -> tuple[bytes, bytes, int | None]: ...
    def check(self, placement: Any) -> tuple[str, list[str], Figure]: ...
    def model(self, format: str) -> bytes: ...
    def text(self, set: _Set, format: str) -> str: ...
    def diagram(self, set: _Set) -> Figure: ...
    def gallery(self, sets: Sequence[_Set], kind: str) -> Figure: ...

def colour(
    graph: Graph, run: Run, colours: int | None, fix: list[tuple[Any, int]]
) -> tuple[dict[Any, int], int, str | None, Figure] | None: ...
def check_colouring(
    graph: Graph, given: list[tuple[Any, int]]
) -> tuple[str, list[str], Figure]: ...
def instruction_set() -> str: ...
def info(
    graph: Graph, run: Run, names: Sequence[str] | None
) -> tuple[list[tuple[Any, ...]], str, bool]: ...
def explain(
    search: Search,
    deductions: bool | None,
    by: str | None,
    limit: int | None,
    chosen: list[int],
) -> tuple[list[tuple[str, _Set, int]], str, Figure, Figure | None]: ...
def puzzle(
    run: Run, side: int, stars: int | None, difficulty: str | None, seed: int
) -> tuple[Graph, _Set, str | None, str]: ...
def pickled(source: Graph) -> tuple[Any, ...]: ...
def unpickled(values: tuple[Any, ...]) -> Graph: ...
