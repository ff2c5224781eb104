import signal

import pytest
from hypothesis import HealthCheck, settings

from servers import Mediamtx, Mosquitto
from subscriber import Subscriber

# A shell starts background jobs with Ctrl-C ignored, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture
def broker(tmp_path):
    with Mosquitto(tmp_path) as server:
        yield server


@pytest.fixture
def scada(broker):
    with Subscriber(broker.port) as subscriber:
        yield subscriber


@pytest.fixture
def rtsp_server(tmp_path):
    with Mediamtx(tmp_path) as server:
        yield server
