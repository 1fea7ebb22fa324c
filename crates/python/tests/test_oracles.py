"""Our answers beside those of NetworkX and igraph, in each library's own labels."""

import doctest
import itertools
import math
import random
from collections import Counter

import igraph
import networkx as nx
import numpy as np
import pytest
import queens
import rustworkx as rx

SEEDS = range(25)


def random_graph(seed, most=24):
    rng = random.Random(seed)
    graph = nx.gnp_random_graph(rng.randint(1, most), rng.random(), seed)
    labels = [
        lambda v: v,
        lambda v: (v, "x"),
        lambda v: f"v {v}",
        lambda v: frozenset([v]),
    ]
    return nx.relabel_nodes(graph, {v: rng.choice(labels)(v) for v in graph})


def family(sets):
    return Counter(map(frozenset, sets))


def test_the_docstrings_are_right():
    modules = [
        queens,
        *(
            own
            for name, own in vars(queens).items()
            if name[0] == "_" and hasattr(own, "__file__")
        ),
    ]
    results = [doctest.testmod(module) for module in modules]
    assert (
        sum(own.failed for own in results) == 0 < sum(own.attempted for own in results)
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_cliques_are_those_of_networkx(seed):
    graph = random_graph(seed)
    cliques = list(nx.find_cliques(graph))
    asked = {"question": "maximal", "complement": True}
    assert family(queens.sets(graph, **asked)) == family(cliques)
    assert queens.count_by_size(graph, **asked) == Counter(map(len, cliques))
    assert queens.heatmap(graph, **asked) == Counter(itertools.chain(*cliques))
    assert set(family(queens.sample(graph, limit=5, seed=seed, **asked))) <= set(
        family(cliques)
    )
    first = next(iter(graph))
    assert family(queens.sets(graph, place=first, **asked)) == family(
        nx.find_cliques(graph, [first])
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_the_heaviest_clique_is_that_of_networkx(seed):
    graph, rng = random_graph(seed), random.Random(seed)
    weights = {vertex: rng.randint(1, 50) for vertex in graph}
    nx.set_node_attributes(graph, weights, "weight")
    for given in [
        {"question": "heaviest"},
        {"weights": "weight"},
        {"weights": weights},
        {"weights": np.array(list(weights.values()))},
    ]:
        found = queens.solve(graph, complement=True, **given)
        assert (
            found.weight
            == sum(map(weights.get, found))
            == nx.max_weight_clique(graph)[1]
        )


@pytest.mark.parametrize("seed", SEEDS)
def test_sets_and_invariants_are_those_of_igraph(seed):
    graph = igraph.Graph.from_networkx(random_graph(seed, 18))
    assert family(queens.sets(graph)) == family(graph.largest_independent_vertex_sets())
    assert family(queens.sets(graph, question="all", size=range(2, 4))) == family(
        graph.independent_vertex_sets(2, 3)
    )
    report = queens.info(graph)
    assert report["clique-number"].value == graph.clique_number()
    assert report["girth"].value == graph.girth()
    assert report["automorphisms"].value == graph.count_automorphisms()
    assert report["degrees"].value == Counter(graph.degree())
    colours = report["chromatic-number"].witness
    assert all(colours[a] != colours[b] for a, b in graph.get_edgelist())
    assert len(set(colours.values())) == report["chromatic-number"].value


@pytest.mark.parametrize("seed", SEEDS)
def test_dominating_sets_are_those_of_a_test_of_every_subset(seed):
    graph = random_graph(seed, 8)
    subsets = [
        frozenset(own)
        for size in range(9)
        for own in itertools.combinations(graph, size)
    ]
    tests = {
        "dominating": lambda own: nx.is_dominating_set(graph, own),
        "total-dominating": lambda own: all(own & set(graph[v]) for v in graph),
    }
    for name, holds in tests.items():
        every = list(filter(holds, subsets))
        minimal = [own for own in every if not any(holds(own - {v}) for v in own)]
        assert family(queens.sets(graph, question=f"all-{name}")) == family(every)
        assert family(queens.sets(graph, question=f"minimal-{name}")) == family(minimal)
        assert queens.count(graph, question=name) == sum(
            len(own) == len(every[0]) for own in every
        )


def test_each_library_is_answered_in_its_own_labels():
    named = igraph.Graph([(0, 1), (1, 2)], vertex_attrs={"name": ["a", "b", "c"]})
    assert queens.solve(named) == ("a", "c")
    holed = rx.generators.path_graph(4)
    holed.remove_node(0)
    assert queens.solve(holed) == (1, 3)
    assert queens.solve(nx.grid_2d_graph(2, 2), place=(0, 1)) == ((0, 1), (1, 0))
    assert queens.solve([(1, "1"), ("1", None)]) == (1, None)
    assert queens.solve({"a": ["b"], "b": ["c"], "d": []}) == ("a", "d", "c")
    assert queens.solve(np.array([[5, 6], [6, 7], [7, 8], [8, 9]])) == (5, 7, 9)
    assert list(queens.sets(nx.Graph())) == [()]
    with pytest.warns(UserWarning) as caught:
        assert queens.count(nx.MultiDiGraph([(1, 1), (1, 2), (1, 2)])) == 2
    assert [own.filename for own in caught] == [__file__] * 3


def test_a_sage_graph():
    sage = pytest.importorskip("sage.all__sagemath_graphs")
    graph = sage.graphs.QueenGraph([5, 5])
    assert family(queens.sets(graph, question="maximal")) == family(
        nx.find_cliques(graph.complement().networkx_graph())
    )
    assert queens.count(sage.Integer(6), size=sage.Integer(6)) == 4


def test_boards_and_their_constraints():
    assert [
        queens.count(8, **asked)
        for asked in [
            {"unique": True},
            {"symmetric": "half"},
            {"place": ["a1"]},
            {"block": "a1"},
        ]
    ] == [12, 4, 4, 88]
    assert [queens.count(source) for source in [(4, 5), "hex:4", np.int64(6)]] == [
        12,
        2,
        4,
    ]
    assert (
        queens.count(queens.board(7), torus=True) == queens.count(7, torus=True) == 28
    )
    assert queens.count(15, piece="rook") == math.factorial(15)
    assert queens.count(nx.empty_graph(20000), question="all") == 2**20000
    assert queens.solve(3) is None and queens.sample(3) == []
    assert queens.check(10**5, queens.solve(10**5, seed=1))
    for shaping in [
        {"edges": "row"},
        {"walls": "b2"},
        {"remove": ["a1"]},
        {"piece": "king"},
    ]:
        twice = queens.Graph(
            queens.board(4, complement=True, **shaping), complement=True
        )
        assert twice.edges() == queens.board(4, **shaping).edges()


def test_numpy_takes_the_buffer_without_a_copy():
    buffer = queens.sets(8).to_buffer()
    rows = np.asarray(buffer)
    assert rows.shape == (92, 8) and np.shares_memory(rows, np.asarray(buffer.vertices))
    assert [tuple(buffer.labels[v] for v in row) for row in rows] == list(
        queens.sets(8)
    )
    ragged = queens.sets(6, question="maximal").to_buffer()
    assert Counter(np.diff(ragged.offsets).tolist()) == {4: 120, 5: 224, 6: 4}
    with pytest.raises(ValueError, match="differ in size"):
        np.asarray(ragged)
    assert len(np.asarray(queens.sets(3).to_buffer())) == 0


def test_files_go_to_and_from_networkx(tmp_path):
    board = queens.board(5)
    for name, read in [
        ("a.graphml", nx.read_graphml),
        ("a.gml", nx.read_gml),
        ("a.g6", nx.read_graph6),
    ]:
        board.write(tmp_path / name)
        assert nx.is_isomorphic(read(tmp_path / name), board.to_networkx())
        assert queens.count(tmp_path / name) == queens.count(str(tmp_path / name)) == 10
    (tmp_path / "many.g6").write_text(board.text("graph6") * 3)
    assert [len(graph) for graph in queens.read_all(tmp_path / "many.g6")] == [25] * 3
    (tmp_path / "weights.csv").write_text("a,0.1\nb,0.25\nc,0.2\n")
    assert (
        queens.solve(
            queens.parse("a b\nb c\n"), weights=tmp_path / "weights.csv"
        ).weight
        == 0.3
    )
    assert queens.solve(4).text("permutation") == "2 4 1 3"
    assert "p cnf" in queens.model(4)


def test_puzzles_have_one_solution():
    for made in [
        queens.puzzle(8, seed=1),
        queens.puzzle(8, stars=1, difficulty="hard", seed=1),
    ]:
        assert (
            list(queens.sets(made))
            == list(queens.sets(queens.parse(str(made))))
            == [made.solution]
        )
    assert queens.explain(made).steps[-1].vertices == made.solution
    assert len(set(made.regions.values())) == 8


@pytest.mark.parametrize("seed", SEEDS)
def test_the_kinds_of_domination_are_those_of_a_test_of_every_subset(seed):
    graph, rng = random_graph(seed, 8), random.Random(seed)
    weights = {vertex: rng.randint(1, 5) for vertex in graph}
    subsets = (itertools.combinations(graph, size) for size in range(9))
    sets = {
        frozenset(own)
        for own in itertools.chain(*subsets)
        if nx.is_dominating_set(graph, own)
    }

    def least(some, cost):
        some = list(some)
        return family(own for own in some if cost(own) == min(map(cost, some)))

    def ours(question, **options):
        return family(queens.sets(graph, question=question, **options))

    connected = (own for own in sets if nx.is_connected(graph.subgraph(own)))
    assert ours("connected-dominating") == least(connected, len)
    minimal = (own for own in sets if not any(own - {v} in sets for v in own))
    assert ours("largest-minimal-dominating") == least(minimal, lambda own: -len(own))
    independent = (own for own in sets if not graph.subgraph(own).edges)
    assert ours("smallest-maximal") == least(independent, len)
    assert ours("lightest-dominating", weights=weights) == least(
        sets, lambda own: sum(map(weights.get, own))
    )
    some = list(graph)[1:] or list(graph)
    assert ours("dominating", within=some) == least(
        (own for own in sets if own <= set(some)), len
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_a_colouring_is_proper_and_no_worse_than_that_of_networkx(seed):
    graph = random_graph(seed, 16)
    first, greedy = next(iter(graph)), nx.greedy_color(graph, "DSATUR")
    found = queens.colour(graph, fix={first: 1})
    assert found[first] == 1 and set(found) == set(graph)
    assert all(found[a] != found[b] for a, b in graph.edges)
    assert found.bound == found.count <= 1 + max(greedy.values())
    assert found.count == queens.info(graph, "chromatic-number").value
    assert queens.colour(graph, colours=found.count - 1) is None
    assert queens.check_colouring(graph, greedy)
    assert bool(queens.check_colouring(graph, dict.fromkeys(graph, 1))) == (
        not graph.edges
    )


def test_a_timetable_comes_from_enrolments_and_a_stop_keeps_its_colouring():
    exams = queens.parse("who,exam\nAnn,art\nAnn,law\nBo,music\n", sharing="who")
    assert queens.colour(exams) == {"art": 1, "law": 2, "music": 1}
    with pytest.raises(queens.TimeLimitError) as stopped:
        queens.colour(34, time_limit=0.2)
    assert (stopped.value.bound, stopped.value.best.count) == (34, 35)
    assert b"35 colours" in stopped.value.best.picture().to_bytes()
