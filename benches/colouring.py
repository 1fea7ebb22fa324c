"""Makes a timetable with `queens colour` and with its peers, on one thread: python benches/colouring.py.

It needs a release build, and PyPI's networkx and ortools.
"""

import itertools
import random
import subprocess
from pathlib import Path

import networkx as nx
from ortools.sat.python import cp_model

QUEENS = Path(__file__).resolve().parents[1] / "target/release/queens"
STUDENTS, PROGRAMMES, EXAMS_EACH, SECONDS = 10_000, 40, 20, 10


def exams_of_a_student() -> set[int]:
    """Five exams, mostly the popular ones of one programme."""
    programme = random.randrange(PROGRAMMES)
    exams: set[int] = set()
    while len(exams) < 5:
        step = random.choices([0, -1, 1, random.randrange(PROGRAMMES)], [17, 1, 1, 1])[
            0
        ]
        exams.add(
            (programme + step) % PROGRAMMES * EXAMS_EACH
            + int(EXAMS_EACH * random.random() ** 1.5)
        )
    return exams


def by_cp_sat(graph: nx.Graph, start: dict[int, int]) -> int:
    """It starts from DSATUR's colouring."""
    model, solver, most = cp_model.CpModel(), cp_model.CpSolver(), max(start.values())
    slots = {exam: model.new_int_var(0, most, "") for exam in graph}
    last = model.new_int_var(0, most, "")
    model.add_max_equality(last, slots.values())
    for a, b in graph.edges:
        model.add(slots[a] != slots[b])
    for exam, slot in start.items():
        model.add_hint(slots[exam], slot)
    model.minimize(last)
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = SECONDS
    has_one = solver.solve(model) in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    return 1 + (solver.value(last) if has_one else most)


if __name__ == "__main__":
    random.seed(1)
    students = [exams_of_a_student() for _ in range(STUDENTS)]
    table = "student,exam\n" + "".join(
        f"{at},{exam}\n" for at, own in enumerate(students) for exam in own
    )
    arguments = f"colour - --sharing student --threads 1 --time-limit {SECONDS}".split()
    ours = subprocess.run(
        [QUEENS, *arguments],
        input=table,
        stdout=subprocess.PIPE,
        text=True,
        check=False,
    )
    print("queens", len(set(ours.stdout.split()[1::2])))
    clashes = nx.Graph(
        pair for own in students for pair in itertools.combinations(own, 2)
    )
    greedy = nx.greedy_color(clashes, "DSATUR")
    print("DSATUR", 1 + max(greedy.values()), "CP-SAT", by_cp_sat(clashes, greedy))
