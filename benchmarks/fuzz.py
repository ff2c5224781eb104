"""Damaged inputs for every parser that the project wrote, for longer than the tests go."""

import argparse
import logging
import sys
import tempfile
import time
import traceback
from pathlib import Path

from support.fuzzing import TARGETS, feed, inputs

SLOW_S = 1.0


def fuzz(target, seed, seconds, folder):
    """Prints its counts, and each distinct fault with the shortest input that showed it."""
    tried, read, faults, end_s = 0, 0, {}, time.process_time() + seconds
    for data in inputs(target, seed):
        if (started_s := time.process_time()) > end_s:
            break
        tried += 1
        try:
            read += feed(target, data, folder)
            assert time.process_time() - started_s < SLOW_S, "too slow"
        except Exception as error:
            own = [
                frame
                for frame in traceback.extract_tb(error.__traceback__)
                if "-packages" not in frame.filename
            ]
            where = f"{type(error).__name__} at {Path(own[-1].filename).name}:{own[-1].lineno}"
            if where not in faults or len(data) < len(faults[where][1]):
                faults[where] = str(error), data
    print(f"{target:22}{tried:8} inputs,{read:8} read,{len(faults):3} faults", flush=True)
    for where, (message, data) in faults.items():
        print(f"    {where}: {message[:200]}\n        {data[:2000]!r}")
    return tried, len(faults)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="of CPU time, for each parser")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--targets", nargs="+", default=TARGETS, choices=TARGETS)
    options = parser.parse_args()
    logging.disable()
    with tempfile.TemporaryDirectory() as folder:
        counts = [fuzz(target, options.seed, options.seconds, Path(folder)) for target in options.targets]
    tried, faults = map(sum, zip(*counts, strict=True))
    print(f"{tried} inputs for {len(counts)} parsers, seed {options.seed}: {faults} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
