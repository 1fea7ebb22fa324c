"""Times `queens solve --dominating` beside its peers, on one thread: python benches/domination.py.

Add `pace` or `networks` to run one part, and after `networks` any further graph files.

It needs a release build, and PyPI's ortools and scipy. The benchmark files are found in QUEENS_CORPUS,
and UzL's solver is `uzl` in QUEENS_PEERS.
"""

import gzip
import math
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from ortools.sat.python import cp_model
from scipy.optimize import Bounds, LinearConstraint, milp
from scipy.sparse import lil_array

QUEENS = Path(__file__).resolve().parents[1] / "target/release/queens"
CORPUS = Path(os.environ["QUEENS_CORPUS"])
PEERS = Path(os.environ.get("QUEENS_PEERS", "."))
LIMIT = 60

# The seconds that a program took, and the weight of its set.
Timed = tuple[float, int | None]


def run(*command: object, source: bytes = b"") -> tuple[float, list[str]]:
    start, words = time.perf_counter(), [str(word) for word in command]
    try:
        output = subprocess.run(
            words, input=source, capture_output=True, timeout=LIMIT, check=True
        ).stdout
    except subprocess.TimeoutExpired:
        return math.inf, []
    return time.perf_counter() - start, output.decode().split()


def ours(edges: list[tuple[int, int]], weights: list[int]) -> Timed:
    option = ["--lightest"] if max(weights) > 1 else []
    lines = [f"p edge {len(weights)} {len(edges)}"]
    lines += [
        f"n {vertex} {weight}" for vertex, weight in enumerate(weights, 1) if option
    ]
    lines += [f"e {a + 1} {b + 1}" for a, b in edges]
    with tempfile.NamedTemporaryFile("w", suffix=".col") as file:
        print(*lines, sep="\n", file=file, flush=True)
        seconds, found = min(
            run(QUEENS, "solve", file.name, "--dominating", *option, "--threads", 1)
            for _ in range(3)
        )
    return seconds, sum(weights[int(name) - 1] for name in found)


def cp_sat(needs: list[list[int]], weights: list[int]) -> Timed:
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    holds = [model.new_bool_var("") for _ in weights]
    for need in needs:
        model.add_bool_or(holds[vertex] for vertex in need)
    model.minimize(cp_model.LinearExpr.weighted_sum(holds, weights))
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 2
    solver.parameters.max_time_in_seconds = 10
    if solver.solve(model) != cp_model.OPTIMAL:
        return math.inf, None
    return solver.wall_time, round(solver.objective_value)


def highs(needs: list[list[int]], weights: list[int]) -> Timed:
    matrix = lil_array((len(needs), len(weights)))
    for row, need in enumerate(needs):
        matrix[row, need] = 1
    met, options = (
        LinearConstraint(matrix.tocsr(), lb=1),
        {"time_limit": 10, "mip_rel_gap": 0},
    )
    start = time.perf_counter()
    found = milp(
        weights, constraints=met, integrality=1, bounds=Bounds(0, 1), options=options
    )
    return (
        (time.perf_counter() - start, round(found.fun))
        if found.success
        else (math.inf, None)
    )


def networks() -> None:
    files = (
        "networks/power.graph",
        "networks/CA-GrQc.txt",
        "networks/socfb-Reed98.mtx",
        "pace2025/exact_022.gr.gz",
    )
    sources: list[list[object]] = [[CORPUS / name] for name in files]
    sources.append([12, "--piece", "knight"])
    sources.extend([name] for name in sys.argv[2:])
    for source in sources:
        words = run(QUEENS, "graph", *source, "-f", "dimacs")[1]
        count, _, *ends = words[words.index("edge") + 1 :]
        edges = [(int(a) - 1, int(b) - 1) for a, b in zip(ends[1::3], ends[2::3])]
        needs = [[vertex] for vertex in range(int(count))]
        for a, b in edges:
            needs[a].append(b)
            needs[b].append(a)
        for weights in [1] * len(needs), [(v + 1) % 200 + 1 for v in range(len(needs))]:
            timed = ours(edges, weights), cp_sat(needs, weights), highs(needs, weights)
            (optimum,) = {weight for _, weight in timed} - {None}
            print(source, optimum, [f"{seconds:.3f}" for seconds, _ in timed])


def pace() -> None:
    for path in sorted(CORPUS.glob("pace2025/*.gz")):
        source = gzip.decompress(path.read_bytes())
        seconds, found = run(
            QUEENS, "solve", "-", "--dominating", "--threads", 1, source=source
        )
        theirs, output = run(PEERS / "uzl", source=source)
        assert not found or not output or len(found) == int(output[0])
        print(f"{path.name} | {seconds:.2f} | {theirs:.2f}")


if __name__ == "__main__":
    for job in networks, pace:
        if "".join(sys.argv[1:2]) in job.__name__:
            job()
