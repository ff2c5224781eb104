"""OpenVINO's bindings deadlock if two threads reach them together for the first time in a process."""

import subprocess
import sys

from support.servers import PATIENCE_S

TOGETHER = """
import threading, time
import numpy as np
from gridvigil.adapters.inference.bundles import SHIPPED
from gridvigil.adapters.inference.runtimes import open_runtime

run = open_runtime("openvino", SHIPPED / "switch/switch.int8.xml", 4)
pixels = np.load(SHIPPED / "switch/switch.probe.npz")["pixels"][:1]
# Each Python call hands over to the next thread, so that the race is always run.
threading.setprofile(lambda frame, event, _: event == "call" and time.sleep(0.002))
barrier = threading.Barrier(4)
threads = [threading.Thread(target=lambda: (barrier.wait(), run(pixels), print(end="."))) for _ in range(4)]
for thread in threads:
    thread.start()
"""


def test_threads_that_make_their_first_inference_together_all_finish():
    done = subprocess.run([sys.executable, "-c", TOGETHER], capture_output=True, timeout=PATIENCE_S)
    assert done.stdout == b"....", done.stderr
