"""How often the interval of `count --estimate` holds the true count, over many seeds."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

QUEENS = os.environ.get("QUEENS", "target/release/queens")
SEEDS = 200
SECONDS = "0.15"
# The first three counts are from the OEIS (A000170, A002562), and the others are our own.
KNOWN = {
    "22": 2_691_008_701_644,
    "27": 234_907_967_154_122_528,
    "24 --unique": 28_439_272_956_934,
    "14 --maximal": None,
    "13 --all": None,
    "9 --piece knight --maximal --size 22 --method bron-kerbosch": None,
    "hex:7 --piece rook --maximal": None,
}


def count(question: str, *more: str) -> list[float]:
    command = [QUEENS, "count", *question.split(), "--quiet", *more]
    printed = subprocess.run(command, capture_output=True, text=True, check=False)
    return [float(word) for word in printed.stdout.split()]


def measure(question: str, truth: float) -> str:
    def estimate(seed: int) -> list[float]:
        limits = ["--threads", "1", "--time-limit", SECONDS]
        return count(question, "--estimate", "--seed", str(seed), *limits)

    with ThreadPoolExecutor(int(os.environ.get("WORKERS", "1"))) as pool:
        given = [own for own in pool.map(estimate, range(SEEDS)) if own]
    held = sum(low <= truth <= high for _, low, high in given)
    exact = sum(low == high for _, low, high in given)
    return (
        f"{question}: {held} of {len(given)} intervals hold it, and {exact} are exact"
    )


for question in sys.argv[1:] or KNOWN:
    exactly = question.removesuffix(" --method bron-kerbosch")
    print(measure(question, KNOWN.get(question) or count(exactly)[0]), flush=True)
