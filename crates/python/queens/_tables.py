"""Graphs from tables and matrices, which could otherwise be read in several ways."""

import importlib
from collections.abc import Hashable, Iterable
from typing import Any

from . import _native
from ._graph import Graph
from ._options import Label
from ._warn import warn


def from_edge_table(table: Any, ends: tuple[Hashable, Hashable] | None = None) -> Graph:
    """The graph with an edge for each row of a pandas data frame.

    `ends` has the headings of the two columns with the ends. It may be left out if the table has no
    others, or if they are "source" and "target".

    >>> import pandas
    >>> from_edge_table(pandas.DataFrame({"a": [1, 2], "b": [2, 3]})).edges()
    [(1, 2), (2, 3)]
    """
    if not hasattr(table, "columns"):
        raise TypeError(
            f"{type(table).__name__} is no data frame; give `Graph` pairs of ends, such as zip(sources, targets)"
        )
    headings = list(table.columns)
    if ends is None:
        if len(headings) != 2 and not {"source", "target"} <= set(headings):
            raise ValueError(
                f"the table has the columns {headings}; name two of them as `ends`"
            )
        ends = (
            (headings[0], headings[1]) if len(headings) == 2 else ("source", "target")
        )
    if (
        len(ends) != 2
        or ends[0] == ends[1]
        or any(headings.count(end) != 1 for end in ends)
    ):
        raise ValueError(f"`ends` is {ends!r}; name two of the columns {headings}")
    return Graph(list(zip(*(table[end].to_list() for end in ends))))


def from_adjacency_matrix(matrix: Any, labels: Iterable[Label] | None = None) -> Graph:
    """The graph with an edge for each entry of a square matrix that is not zero.

    It may be SciPy's, NumPy's, a list of rows, or a data frame. The vertices are `labels`, or a data
    frame's index, or else the numbers from 0.

    >>> from_adjacency_matrix([[0, 1], [1, 0]], "ab").edges()
    [('a', 'b')]
    """
    numpy = importlib.import_module("numpy")
    if hasattr(matrix, "columns"):
        if set(matrix.index) != set(matrix.columns):
            raise ValueError(
                "the rows and the columns of the data frame name different vertices; for a table "
                "of edges, use `from_edge_table`"
            )
        if not (matrix.index.is_unique and matrix.columns.is_unique):
            raise ValueError(
                "the data frame names a vertex twice; give each its own label"
            )
        labels = matrix.index.to_list() if labels is None else labels
        matrix = matrix.loc[:, matrix.index].to_numpy(float, na_value=numpy.nan)
    is_sparse = hasattr(matrix, "tocsr")
    matrix = matrix.tocsr(copy=True) if is_sparse else numpy.asarray(matrix, float)
    if len(matrix.shape) != 2 or matrix.shape[0] != matrix.shape[1]:
        raise ValueError(f"the matrix has the shape {matrix.shape}; give a square one")
    vertices = tuple(range(matrix.shape[0]) if labels is None else labels)
    if len(vertices) != matrix.shape[0]:
        raise ValueError(
            f"there are {len(vertices)} labels for {matrix.shape[0]} rows; give one for each"
        )
    if is_sparse:
        matrix.sum_duplicates()
        matrix.eliminate_zeros()
    rows, columns = matrix.nonzero()
    entries = matrix.data if is_sparse else matrix[rows, columns]
    if numpy.isnan(entries).any():
        raise ValueError(
            "the matrix has missing values; write 0 where there is no edge"
        )
    if (entries != 1).any():
        warn("the weights of the edges are dropped")
    if ((matrix != 0) != (matrix != 0).T).sum() > 0:
        warn("the directions of the edges are dropped")
    return Graph(
        _native.Graph.from_edges(vertices, list(zip(rows.tolist(), columns.tolist())))
    )
