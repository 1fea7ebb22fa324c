"""Times `queens solve` beside its peers, on one thread: python benches/optimum.py [WORD].

It needs a release build, `cliquer` on the path, and PyPI's networkx, igraph, ortools, scipy and
chszlablib. The benchmark files are found in QUEENS_CORPUS, and WeGotYouCovered's `vc_solver`
in QUEENS_PEERS.
"""

import gzip
import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import igraph
import networkx as nx
from chszlablib import Graph, IndependenceProblems
from ortools.sat.python import cp_model

QUEENS = Path(__file__).resolve().parents[1] / "target/release/queens"
CORPUS = Path(os.environ["QUEENS_CORPUS"]).resolve()
PEERS = Path(os.environ.get("QUEENS_PEERS", ".")).resolve()
FILE = "graph.col"


def run(*command: object, source: bytes = b"") -> tuple[float, str]:
    """The seconds and the output of a command, which is empty past 20 seconds."""
    start = time.perf_counter()
    try:
        words = [str(word) for word in command]
        done = subprocess.run(
            words, input=source, capture_output=True, timeout=20, check=False
        )
    except subprocess.TimeoutExpired:
        return math.inf, ""
    return time.perf_counter() - start, done.stdout.decode()


def queens(arguments: str, source: bytes = b"") -> tuple[float, list[str]]:
    seconds, output = run(QUEENS, *arguments.split(), "--threads", 1, source=source)
    return seconds, output.split()


def row(job: str, ours: float, peer: str, theirs: float) -> None:
    print(f"| {job} | {ours:.3f} | {peer} | {theirs:.3f} | {theirs / ours:.1f}x |")


def weight(vertex: int, is_weighted: bool) -> int:
    return (vertex + 1) % 200 + 1 if is_weighted else 1


def write(graph: nx.Graph, is_weighted: bool) -> None:
    lines = [f"p edge {len(graph)} {graph.number_of_edges()}"]
    lines += [f"n {v + 1} {weight(v, True)}" for v in graph if is_weighted]
    lines += [f"e {a + 1} {b + 1}" for a, b in graph.edges]
    Path(FILE).write_text("\n".join(lines) + "\n")


def read(text: str) -> nx.Graph:
    rows = [
        line.split() for line in text.splitlines() if line.strip() and line[0] != "c"
    ]
    graph = nx.empty_graph(int(rows[0][2]))
    graph.add_edges_from(
        (int(r[-2]) - 1, int(r[-1]) - 1) for r in rows[1:] if r[-2] != r[-1]
    )
    return graph


def beside_cp_sat(name: str, graph: nx.Graph, option: str) -> None:
    is_weighted, model = option == "--heaviest", cp_model.CpModel()
    holds = [model.new_bool_var("") for _ in graph]
    for a, b in graph.edges:
        model.add_bool_or(~holds[a], ~holds[b])
    model.maximize(sum(weight(v, is_weighted) * holds[v] for v in graph))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 2
    solver.solve(model)
    write(graph, is_weighted)
    seconds, found = min(queens(f"solve {FILE} {option}") for _ in range(3))
    assert (
        sum(weight(int(name) - 1, is_weighted) for name in found)
        == solver.objective_value
    )
    row(f"{name} {option}", seconds, "CP-SAT", solver.wall_time)


def sparse() -> None:
    disks = nx.random_geometric_graph(5000, math.sqrt(8 / 5000 / math.pi), seed=1)
    for option in "--maximum", "--heaviest":
        beside_cp_sat("5,000 unit disks", disks, option)
        beside_cp_sat(
            "scale-free, 10,000", nx.barabasi_albert_graph(10_000, 2, seed=1), option
        )
    write(nx.Graph(igraph.Graph.Barabasi(1_000_000, 2).get_edgelist()), False)
    print(f"| scale-free, 1,000,000 | {queens(f'solve {FILE}')[0]:.3f} | | | |")


def cliques() -> None:
    for name in "brock200_1", "C125.9", "p_hat300-3":
        write(read((CORPUS / f"graphs/{name}.clq").read_text()), True)
        seconds, found = queens(f"solve {FILE} --complement --heaviest")
        theirs, output = run("cliquer", "-q", "-q", FILE)
        assert f"weight={sum(weight(int(name) - 1, True) for name in found)}:" in output
        row(f"{name} --complement --heaviest", seconds, "cliquer", theirs)
    votes = CORPUS / "networks/wiki-Vote.txt"
    graph, start = (
        igraph.Graph.from_networkx(nx.read_edgelist(votes)),
        time.perf_counter(),
    )
    count, theirs = len(graph.maximal_cliques()), time.perf_counter() - start
    seconds, found = queens("count - --complement --maximal", votes.read_bytes())
    assert found == [str(count)]
    row("the maximal cliques of wiki-Vote", seconds, "igraph", theirs)


def regions() -> None:
    """CP-SAT's time to count the region puzzles. Ours is from `cargo bench --bench regions`."""
    for name in "queens", "star-battle":
        seconds = 0.0
        for puzzle in json.loads((CORPUS / f"puzzles/{name}.json").read_text()):
            rows = [
                line.split() if " " in line else list(line) for line in puzzle["rows"]
            ]
            model, lines = cp_model.CpModel(), range(len(rows))
            holds = {(a, b): model.new_bool_var("") for a in lines for b in lines}
            units: dict[object, list[cp_model.IntVar]] = {}
            for (a, b), star in holds.items():
                for unit in ("row", a), ("column", b), rows[a][b]:
                    units.setdefault(unit, []).append(star)
                block = (a, b), (a + 1, b), (a, b + 1), (a + 1, b + 1)
                model.add_at_most_one(
                    holds[square] for square in block if square in holds
                )
            for stars in units.values():
                model.add(sum(stars) == puzzle["stars"])
            solver = cp_model.CpSolver()
            solver.parameters.num_workers = 1
            solver.parameters.enumerate_all_solutions = True
            assert solver.solve(model) in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
            seconds += solver.wall_time
        print(f"CP-SAT counts {name} in {seconds:.2f} s")


def pace() -> None:
    times = []
    for path in sorted(CORPUS.glob("pace2019/*.gz")):
        source = gzip.decompress(path.read_bytes())
        seconds, cover = queens("solve - -f cover", source)
        theirs, output = run(PEERS / "vc_solver", source=source)
        assert not cover or not output or f" {len(cover)}\n" in output
        times.append((seconds, theirs))
        if not cover and not output:
            beside_kamis(path.name, source)
    for name, half in ("1, 5, 9", times[::2]), ("3, 7, 11", times[1::2]):
        proved = [sum(math.isfinite(pair[at]) for pair in half) for at in (0, 1)]
        ratio = statistics.geometric_mean(
            b / a for a, b in half if math.isfinite(a + b)
        )
        print(
            f"PACE {name} and so on: {proved[0]} proved, against {proved[1]}; {ratio:.1f}x"
        )


def beside_kamis(name: str, source: bytes) -> None:
    graph = Graph.from_networkx(read(source.decode()))
    theirs = IndependenceProblems.online_mis(
        graph, time_limit=10.0, ils_iterations=10**9
    ).size
    ours = len(queens("solve - --best --time-limit 10", source)[1])
    print(f"{name}: a set of {ours}, against {theirs} from KaMIS")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for job in sparse, cliques, regions, pace:
            if "".join(sys.argv[1:]) in job.__name__:
                job()
