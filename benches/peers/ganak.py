"""Prints Ganak's count for the clauses on standard input, one a line, and its seconds."""

import sys
import time

from pyganak import Counter

counter = Counter()
counter.add_clauses([[int(word) for word in line.split()] for line in sys.stdin])
start = time.perf_counter()
print(counter.count(), time.perf_counter() - start)
