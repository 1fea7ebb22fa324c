"""Tables and matrices as sources, pickling, and the hints for a newcomer's keywords."""

import copy
import pickle

import networkx as nx
import numpy as np
import pandas as pd
import pytest
import queens
from scipy import sparse


def again(value):
    return pickle.loads(pickle.dumps(value))


def test_a_table_of_edges_says_which_columns_are_the_ends():
    table = pd.DataFrame({"year": [1, 2], "a": ["Ann", "Bo"], "b": ["Bo", "Cy"]})
    edges = [("Ann", "Bo"), ("Bo", "Cy")]
    assert queens.from_edge_table(table, ("a", "b")).edges() == edges
    assert queens.from_edge_table(table[["a", "b"]]).edges() == edges
    assert (
        queens.from_edge_table(
            nx.to_pandas_edgelist(nx.Graph(edges)).assign(year=1)
        ).edges()
        == edges
    )
    for ends in None, ("a", "c"), ("a", "a"):
        with pytest.raises(ValueError, match="`ends`"):
            queens.from_edge_table(table, ends)
    with pytest.raises(ValueError, match="missing value"):
        queens.from_edge_table(pd.DataFrame({"a": [1, None], "b": [2, 3]}))
    with pytest.raises(TypeError, match="from_edge_table"):
        queens.count(table)


def test_every_kind_of_matrix_gives_the_same_graph():
    G = nx.gnp_random_graph(12, 0.2, 1)
    frame = nx.to_pandas_adjacency(G)
    compressed = nx.to_scipy_sparse_array(G)
    for matrix in (
        compressed,
        sparse.coo_matrix(compressed),
        frame.to_numpy(),
        frame[frame.columns[::-1]],
    ):
        assert nx.utils.edges_equal(
            queens.from_adjacency_matrix(matrix).edges(), G.edges
        )
        assert queens.from_adjacency_matrix(matrix).vertices == tuple(G)
    stored_zero = sparse.coo_array(([0, 0], ([0, 1], [1, 0])))
    assert queens.from_adjacency_matrix(stored_zero).edge_count == 0
    with (
        pytest.warns(UserWarning, match="directions"),
        pytest.warns(UserWarning, match="weights"),
    ):
        assert queens.from_adjacency_matrix([[0, 2], [0, 0]]).edges() == [(0, 1)]
    for matrix, words in [
        (np.ones((2, 3)), "square"),
        ([[0, np.nan], [1, 0]], "missing"),
        (pd.DataFrame([[pd.NA, 1], [1, 0]], dtype="Int64"), "missing"),
        (pd.DataFrame([[0, 1], [1, 0]], list("aa"), list("aa")), "twice"),
    ]:
        with pytest.raises(ValueError, match=words):
            queens.from_adjacency_matrix(matrix)


@pytest.mark.parametrize(
    "make",
    [
        lambda: queens.board(6, piece="knight", torus=True, remove=iter(["a1", "b2"])),
        lambda: queens.Graph(queens.board("hex:3", walls="c3"), complement=True),
        lambda: queens.parse("R . x\n. P .\n. . .\n"),
        lambda: queens.Graph(
            queens.parse(". Q . .\n. . . .\n. . . .\n. . . .\n"), cylinder=True
        ),
        lambda: queens.parse("p edge 3 1\nn 1 5\nn 2 7\ne 1 2\n"),
        lambda: queens.Graph(nx.grid_2d_graph(3, 2), complement=True),
        lambda: queens.puzzle(6, seed=1),
        lambda: queens.puzzle(9, stars=2, seed=1),
    ],
)
def test_a_graph_comes_back_whole(make):
    def described(graph):
        return (
            type(graph),
            str(graph),
            graph.vertices,
            graph.edges(),
            graph.placed,
            graph.regions,
            queens.count(graph),
        )

    graph = make()
    assert (
        described(again(again(graph)))
        == described(copy.deepcopy(graph))
        == described(graph)
    )


def test_weights_and_a_huge_board_come_back():
    G = nx.path_graph(3)
    nx.set_node_attributes(G, {0: 1, 1: 5, 2: 1}, "weight")
    for graph in queens.Graph(G), queens.parse("p edge 2 1\nn 1 5\nn 2 2\ne 1 2\n"):
        assert queens.solve(again(graph), question="heaviest").weight == 5
    assert len(again(queens.board(100_000))) == 10**10


def test_findings_come_back_without_their_pictures():
    report, colouring = queens.info(4), queens.colour(5)
    assert again(report) == report and repr(again(report)) == repr(report)
    assert again(colouring) == colouring and again(colouring).bound == 5
    assert not again(queens.check(4, "a1 b2")) and again(queens.explain(4)).steps
    assert copy.deepcopy(colouring).picture().to_bytes()
    with pytest.raises(ValueError, match="pickled"):
        again(colouring).picture().to_bytes()
    with pytest.raises(TypeError, match="to_bytes"):
        pickle.dumps(colouring.picture())


def test_a_newcomer_gets_a_hint():
    for keyword, hint in [
        ("best", "TimeLimitError"),
        ("dominating", 'question="dominating"'),
        ("distinct", "unique=True"),
    ]:
        with pytest.raises(TypeError, match=hint):
            queens.solve(8, **{keyword: True})
    with pytest.raises(TypeError, match=r"for n in range\(4, 9\)"):
        queens.count(range(4, 9))


def test_steps_edges_and_columns_of_figures():
    chosen = queens.explain(8, steps=[5, 113])
    assert [len(step.vertices) for step in chosen.steps] == [5, 8]
    assert b">h<" not in chosen.picture().to_bytes(number_columns=True)
    pictures = [
        queens.board(4).picture(focus="a1", **own)
        for own in ({}, {"straight": True}, {"hide_others": True})
    ]
    assert len({picture.to_bytes() for picture in pictures}) == 3
