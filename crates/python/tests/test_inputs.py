"""Whatever is passed in is honoured or refused, and nothing is lost on the way out."""

import errno
from decimal import Decimal
from fractions import Fraction

import igraph
import networkx as nx
import numpy as np
import pandas as pd
import pytest
import queens
import rustworkx as rx

WEIGHTED = """graph [ node [ id 0 label "a" weight 1 ] node [ id 1 label "b" weight 5 ]
node [ id 2 label "c" weight 1 ] edge [ source 0 target 1 ] edge [ source 1 target 2 ] ]"""


def edge_set(source):
    return set(map(frozenset, queens.Graph(source).edges()))


def weighted_path(weights):
    path = nx.path_graph(len(weights))
    nx.set_node_attributes(path, dict(enumerate(weights)), "weight")
    return path


@pytest.mark.parametrize(
    "source",
    [
        [(2, 0), (0, 1)],
        [(3, 1), (1, 2)],
        [("c", "a"), ("a", "b")],
        np.array([(2, 0), (0, 1), (1, 0)]),
        {2: [0], 0: [1]},
        nx.Graph([(2, 0), (0, 1)]),
        queens.Graph([(2, 0), (0, 1)]),
    ],
)
def test_a_list_of_weights_with_two_readings_is_refused(source):
    for weights in np.array([5, 1, 1]), [5, 1, 1], iter([5, 1, 1]):
        with pytest.raises(ValueError, match="give a dict by label"):
            queens.solve(source, weights=weights)
    assert queens.solve(source, weights=[4, 4, 4]).weight == 8


def test_weights_with_one_reading_are_taken():
    assert queens.solve([(0, 1), (0, 2)], weights=np.array([5, 1, 1])) == (0,)
    assert queens.solve([(2, 0), (0, 1)], weights=pd.Series([5, 1, 1])) == (0,)
    assert queens.solve(nx.path_graph("cab"), weights=[1, 5, 1]) == ("a",)


@pytest.mark.parametrize(
    "kind", [np.float16, np.float32, np.float64, np.longdouble, Decimal, Fraction]
)
def test_every_kind_of_number_is_a_weight(kind):
    weights = list(map(kind, ["0.1", "0.3", "0.2"]))
    assert queens.count(nx.path_graph(3), weights=weights) == 2
    assert float(queens.solve(nx.path_graph(3), weights=weights).weight) == 0.3


def test_fractions_are_exact():
    star, weights = nx.star_graph(3), [np.int64(1), *[Fraction(1, 3)] * 3]
    assert queens.count(star, weights=weights) == 2
    assert queens.solve(star, weights=weights, block=[0, 1]).weight == Fraction(2, 3)
    assert queens.sample(star, weights=weights)[0].weight == 1
    assert "units of 1/3" in repr(queens.check(star, [0], weights=weights))
    harmonic = [Fraction(1, n) for n in range(1, 101)]
    found = queens.solve(nx.empty_graph(100), weights=harmonic)
    assert found.weight == pytest.approx(float(sum(harmonic)))


def test_centralities_are_weights():
    graph = nx.lollipop_graph(8, 30)
    for centrality in nx.eigenvector_centrality_numpy, nx.betweenness_centrality:
        weights = centrality(graph)
        scaled = {vertex: round(own * 10**12) for vertex, own in weights.items()}
        best = queens.solve(graph, weights=scaled).weight / 10**12
        assert queens.solve(graph, weights=weights).weight == pytest.approx(best)


@pytest.mark.parametrize(
    ("made", "asked"),
    [
        ({"torus": True}, {"torus": False}),
        ({"torus": True}, {"cylinder": True}),
        ({"cylinder": True}, {"cylinder": False}),
        ({"complement": True}, {"complement": False}),
    ],
)
def test_a_keyword_that_contradicts_its_source_is_refused(made, asked):
    for size in 8, (3, 3, 3):
        with pytest.raises(ValueError, match=f"`{next(iter(asked))}` is"):
            queens.count(queens.board(size, **made), **asked)


def test_false_and_none_are_honoured_or_refused():
    off = {"torus": False, "cylinder": False, "complement": False, "unique": False}
    assert queens.count(queens.board(8), **off) == 92
    assert queens.count(queens.board(7, torus=True), torus=None, piece=None) == 28
    for name in [
        "limit",
        "seed",
        "size",
        "stars",
        "threads",
        "memory",
        "time_limit",
        "weights",
    ]:
        ask = queens.solve if name == "seed" else queens.count
        with pytest.raises((TypeError, ValueError), match=name):
            ask(8, **{name: False})
    regions = queens.puzzle(5, stars=1, seed=1)
    with pytest.raises(ValueError, match="only on the classic puzzle"):
        queens.explain(regions, deductions=False)
    with pytest.raises(ValueError, match="`plain` is for DOT"):
        queens.board(4).text("gml", plain=True)


@pytest.mark.parametrize("name", ["a.graphml", "a.gml", "a.col", "a.metis"])
def test_weights_are_written(tmp_path, name):
    for graph in queens.parse(WEIGHTED), queens.Graph(weighted_path([1, 5, 1])):
        graph.write(tmp_path / name)
        again = queens.read(tmp_path / name).to_networkx()
        assert [own for _, own in again.nodes(data="weight")] == [1, 5, 1]
        assert again.number_of_edges() == 2


def test_networkx_gets_every_weight_as_it_was(tmp_path):
    weights = [0.6, 1e-300, -2.125, 1e40, 7]
    graph = queens.Graph(weighted_path(weights))
    assert list(dict(graph.to_networkx().nodes(data="weight")).values()) == weights
    for name, read in ("a.graphml", nx.read_graphml), ("a.gml", nx.read_gml):
        graph.write(tmp_path / name)
        for again in read(tmp_path / name), queens.read(tmp_path / name).to_networkx():
            assert [own for _, own in again.nodes(data="weight")] == weights


def test_what_a_format_cannot_hold_is_said():
    for weights, format in [
        ([1, 5, 1], "graph6"),
        ([1, 5, 1], "dot"),
        ([1, 0.5, 1], "metis"),
        ([1, None, 1], "gml"),
    ]:
        with pytest.warns(UserWarning, match="weights of the vertices are dropped"):
            queens.Graph(weighted_path(weights)).text(format)
    with pytest.warns(UserWarning, match="placed pieces are dropped"):
        queens.puzzle(6, seed=1).text("graphml")


def test_a_data_frame_as_a_dict_is_read_rightly_or_refused():
    path = nx.path_graph("abc")
    for graph in path, nx.path_graph(3):
        matrix = nx.to_pandas_adjacency(graph)
        for frame in matrix, matrix > 0, matrix.replace(0, np.nan):
            assert edge_set(frame.to_dict()) == edge_set(graph)
    edges = nx.to_pandas_edgelist(nx.path_graph(5))
    unnamed = edges.set_axis([0, 1], axis=1)
    for table in [
        {"source": ["a", "b"], "target": ["b", "c"]},
        edges.to_dict(),
        edges.to_dict("list"),
        edges.to_dict("series"),
        unnamed.to_dict(),
        matrix.to_dict("list"),
    ]:
        with pytest.raises(ValueError, match="columns of a table"):
            queens.Graph(table)
    with pytest.raises(ValueError, match="no edge"):
        queens.Graph({"a": {"b": 1, "c": 0}})
    for neighbours in [
        nx.to_dict_of_lists(path),
        nx.to_dict_of_dicts(path),
        {"a": {"b"}, "c": {"b"}},
        {"a": {"b": 2}, "b": {"c": 3}},
    ]:
        assert edge_set(neighbours) == edge_set(path)


@pytest.mark.parametrize("missing", [float("nan"), np.float32("nan"), pd.NA, pd.NaT])
def test_a_missing_value_is_no_vertex(missing):
    for source in [("a", missing)], {"a": [missing]}:
        with pytest.raises(ValueError, match="missing value"):
            queens.Graph(source)


def test_a_graph_is_a_copy():
    path = weighted_path([1, 5, 1])
    twin = igraph.Graph.from_networkx(path)
    graphs = queens.Graph(path), queens.Graph(twin)
    path.nodes[0]["weight"] = twin.vs[0]["weight"] = 100
    for graph in graphs:
        assert queens.solve(graph, question="heaviest") == (1,)


def test_merged_edges_are_said():
    twice = [(0, 1), (0, 1)]
    payloads = rx.PyGraph()
    payloads.extend_from_edge_list(twice)
    for source in nx.MultiGraph(twice), igraph.Graph(twice), payloads, twice:
        with pytest.warns(UserWarning, match="parallel edges are merged"):
            queens.info(source, "eulerian")


@pytest.mark.parametrize(
    "names", [["a", "b", "a"], ["a", None, "c"], ["a", np.nan, "c"]]
)
def test_igraph_without_a_name_for_each_vertex_goes_by_index(names):
    graph = igraph.Graph([(0, 1), (1, 2)], vertex_attrs={"name": names})
    assert queens.solve(graph) == (0, 2)


def test_a_cover_covers_the_loops():
    edges = [("ant", "bee"), ("bee", "cat"), ("cat", "cat"), ("dog", "dog")]
    text = "".join(f"{a} {b}\n" for a, b in edges)
    with pytest.warns(UserWarning, match="loops"):
        graphs = queens.Graph(edges), queens.parse(text, header=False)
    for graph in graphs:
        with pytest.raises(ValueError, match="block=graph.looped"):
            queens.solve(graph).text("cover")
        cover = queens.solve(graph, block=graph.looped).text("cover").split()
        assert len(cover) == 3 and all(a in cover or b in cover for a, b in edges)


@pytest.mark.filterwarnings("ignore:.*dropped")
def test_header_and_ends_settle_a_table(tmp_path):
    table = "Student A,Student B\nAnn,Bo\nBo,Cy\n"
    assert queens.parse(table, header=True).vertices == ("Ann", "Bo", "Cy")
    assert len(queens.parse(table, header=False)) == 5
    (tmp_path / "a.csv").write_text("year,mentor,pupil\n2019,Ann,Bo\n2021,Ann,Cy\n")
    assert queens.read(tmp_path / "a.csv", ends=("mentor", 3)).vertices == (
        "Ann",
        "Bo",
        "Cy",
    )
    (graph,) = queens.read_all(tmp_path / "a.csv", header=True, ends=[1, 2])
    assert set(graph) == {"2019", "2021", "Ann"}
    with pytest.raises(ValueError, match="give a pair"):
        queens.parse(table, ends="ab")


def test_a_read_only_file_is_not_replaced(tmp_path):
    for name, write in ("a.dot", queens.board(4).write), ("a.svg", queens.draw(4).save):
        (tmp_path / name).write_text("mine")
        (tmp_path / name).chmod(0o444)
        with pytest.raises(PermissionError, match="read-only"):
            write(tmp_path / name)
        assert (tmp_path / name).read_text() == "mine"


def test_a_system_error_has_its_number_and_its_file(tmp_path):
    path = tmp_path / "missing" / "a.dot"
    for call in (
        queens.read,
        queens.board(4).write,
        lambda path: queens.solve(4, weights=path),
    ):
        with pytest.raises(FileNotFoundError) as raised:
            call(path)
        assert (raised.value.errno, raised.value.filename) == (errno.ENOENT, str(path))
    with pytest.raises(IsADirectoryError):
        queens.read(tmp_path)


def test_hints_are_spelled_as_keywords():
    with pytest.raises(ValueError, match="give header=True or header=False"):
        queens.parse("wer,wen\nAnn,Bo\nBo,Cy\n")
    # The user's own text is left as it is, even where it looks like an option.
    with pytest.raises(ValueError, match="`place`: .*--unique"):
        queens.count(4, place="--unique")
