"""The Queens graph, and the independent sets and cliques of any graph.

>>> import queens
>>> queens.count(8)
92
>>> queens.solve(8, place="a1 b5")
('a1', 'g2', 'e3', 'h4', 'b5', 'd6', 'f7', 'c8')
>>> sorted(queens.sets([(1, 2), (2, 3)], question="maximal"))
[(1, 3), (2,)]

Most functions take a *source*: a board's size, the path of a file, a `Graph`, a list of edges, or
a graph of NetworkX, igraph, rustworkx or Sage. Sets come back in the source's own labels.
`help(queens.Options)` lists the keywords that the searches share.
"""

from ._answers import Buffer, Estimate, Heatmap, Sample, Sets, Verdict, VertexSet
from ._colouring import Colouring, check_colouring, colour
from ._graph import Graph, board, draw, parse, read, read_all
from ._lessons import Explanation, Puzzle, Step, explain, puzzle
from ._native import TimeLimitError, __version__, instruction_set
from ._options import Options
from ._picture import Picture
from ._search import (
    check,
    count,
    count_by_size,
    estimate,
    heatmap,
    model,
    sample,
    sets,
    solve,
)
from ._structure import Finding, Report, info
from ._tables import from_adjacency_matrix, from_edge_table

__all__ = [
    "Buffer",
    "Colouring",
    "Estimate",
    "Explanation",
    "Finding",
    "Graph",
    "Heatmap",
    "Options",
    "Picture",
    "Puzzle",
    "Report",
    "Sample",
    "Sets",
    "Step",
    "TimeLimitError",
    "Verdict",
    "VertexSet",
    "__version__",
    "board",
    "check",
    "check_colouring",
    "colour",
    "count",
    "count_by_size",
    "draw",
    "estimate",
    "explain",
    "from_adjacency_matrix",
    "from_edge_table",
    "heatmap",
    "info",
    "instruction_set",
    "model",
    "parse",
    "puzzle",
    "read",
    "read_all",
    "sample",
    "sets",
    "solve",
]
