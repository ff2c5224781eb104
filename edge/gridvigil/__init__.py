"""Watches disconnectors and overhead lines, and reports to SCADA."""

import os

# The inference libraries read these once, on import, and report usage to their makers without them.
os.environ.update(ORT_DISABLE_TELEMETRY="1", OPENVINO_TELEMETRY_OPTOUT="1")
# Our matrices are tiny, and after each product numpy's second thread would spin for a tenth of a second.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
