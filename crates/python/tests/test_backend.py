"""The package as a backend of NetworkX."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

import networkx as nx
import pytest
import queens
from networkx import approximation
from networkx.algorithms.coloring.equitable_coloring import is_coloring

pytestmark = pytest.mark.filterwarnings("ignore:Note. conversions to backend graphs")

COVERED = (
    "enumerate_all_cliques find_cliques find_cliques_recursive is_coloring is_dominating_set "
    "large_clique_size max_clique max_weight_clique maximum_independent_set "
    "min_weighted_dominating_set min_weighted_vertex_cover"
)
THEIR_TESTS = [
    "tests.test_clique",
    "tests.test_dominating",
    "tests.test_max_weight_clique",
    "approximation.tests.test_clique",
    "approximation.tests.test_dominating_set",
    "approximation.tests.test_vertex_cover",
    "coloring.tests.test_coloring",
    "community.tests.test_kclique",
]


def python(folder, *arguments, **variables):
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=folder,
        env=os.environ | variables,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout[-5000:] + done.stderr
    return done.stdout


def test_the_tests_of_networkx_pass_and_reach_our_code(tmp_path):
    python(
        tmp_path,
        *[
            "-m",
            "pytest",
            "-q",
            "-p",
            "count_backend_calls",
            "-p",
            "no:cacheprovider",
            "--pyargs",
        ],
        *(f"networkx.algorithms.{name}" for name in THEIR_TESTS),
        NETWORKX_TEST_BACKEND="queens",
        NETWORKX_FALLBACK_TO_NX="True",
        PYTHONPATH=str(Path(__file__).parent),
        COUNTED=COVERED,
    )
    assert sorted(json.loads((tmp_path / "calls.json").read_text())) == COVERED.split()


def test_one_variable_is_enough_and_the_package_needs_no_networkx(tmp_path):
    script = "import networkx as nx; print(type(nx.find_cliques(nx.path_graph(3))), nx.greedy_color(nx.path_graph(2)))"
    printed = python(tmp_path, "-c", script, NETWORKX_BACKEND_PRIORITY="queens")
    assert printed == "<class 'queens._native.Listing'> {0: 0, 1: 1}\n"
    python(
        tmp_path,
        "-c",
        "import sys, queens; queens.count(4); assert 'networkx' not in sys.modules",
    )


@pytest.mark.parametrize("seed", range(40))
def test_random_graphs_with_loops_and_parallel_edges(seed):
    rng = random.Random(seed)
    G = nx.gnp_random_graph(rng.randrange(14), rng.random(), seed)
    G = nx.relabel_nodes(G, {vertex: (vertex,) for vertex in G if vertex % 3 == 0})
    G.add_edges_from((vertex, vertex) for vertex in G if rng.random() < 0.1)
    nx.set_node_attributes(G, {vertex: rng.randrange(-2, 9) for vertex in G}, "weight")
    multiple = nx.MultiGraph(G)
    multiple.add_edges_from(G.edges)
    for listed in nx.find_cliques, nx.enumerate_all_cliques:
        ours, theirs = list(listed(multiple, backend="queens")), list(listed(G))
        assert len(ours) == len(theirs) and all(type(own) is list for own in ours)
        assert set(map(frozenset, ours)) == set(map(frozenset, theirs))
    assert list(map(len, ours)) == list(map(len, theirs))
    heaviest = max(
        [0] + [sum(G.nodes[own]["weight"] for own in clique) for clique in theirs]
    )
    assert nx.max_weight_clique(G, backend="queens")[1] == heaviest
    assert len(approximation.max_clique(G, backend="queens")) == max(
        map(len, theirs), default=0
    )
    cover = approximation.min_weighted_vertex_cover(G, backend="queens")
    assert all(a in cover or b in cover for a, b in G.edges)
    assert nx.is_dominating_set(
        G, approximation.min_weighted_dominating_set(G, backend="queens")
    )
    some = [vertex for vertex in G if rng.random() < 0.4] + ["no vertex"]
    assert nx.is_dominating_set(G, some, backend="queens") == nx.is_dominating_set(
        G, some
    )
    colours = {vertex: rng.choice("abcdefgh") for vertex in G}
    assert is_coloring(G, colours, backend="queens") == is_coloring(G, colours)


def test_an_approximation_ends_where_no_proof_could():
    G = nx.gnp_random_graph(600, 0.03, 1)
    found = approximation.maximum_independent_set(G, backend="queens")
    assert queens.check(G, found, question="all") and len(found) > 90
    cover = approximation.min_weighted_vertex_cover(G, backend="queens")
    assert len(cover) < len(approximation.min_weighted_vertex_cover(G))
    assert nx.is_dominating_set(
        G, approximation.min_weighted_dominating_set(G, backend="queens")
    )


def test_a_changed_weight_is_seen_and_the_rest_is_declined():
    G = nx.empty_graph(2)
    for weights, heaviest in [({0: 1, 1: 2}, 1), ({0: 3}, 0)]:
        for vertex, weight in weights.items():
            G.nodes[vertex]["weight"] = weight
        assert nx.max_weight_clique(G, backend="queens")[0] == [heaviest]
    for declined in nx.greedy_color, nx.maximal_independent_set, nx.dominating_set:
        with pytest.raises(NotImplementedError):
            declined(G, backend="queens")


def test_huge_weights_are_exact_or_declined():
    G = nx.path_graph(2)
    nx.set_node_attributes(G, {0: 10**28, 1: 1}, "weight")
    assert nx.max_weight_clique(G, backend="queens")[1] == 10**28 + 1
    G.nodes[0]["weight"] = 10**40
    with pytest.raises(NotImplementedError):
        nx.max_weight_clique(G, backend="queens")
