import logging
import signal

import pytest
from hypothesis import HealthCheck, settings

from support.painted_flights import Command
from support.paths import FORMATS
from support.servers import Mediamtx, Mosquitto
from support.subscriber import Subscriber

# A shell starts background jobs with Ctrl-C ignored, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def logging_as_at_the_start():
    """Commands set our level."""
    logging.getLogger("gridvigil").setLevel(logging.NOTSET)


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


@pytest.fixture
def inspect(monkeypatch, capsys):
    return Command(monkeypatch, capsys)


@pytest.fixture
def card(tmp_path):
    (tmp_path / "card").mkdir()
    return tmp_path / "card"


@pytest.fixture
def formats():
    if not FORMATS.is_dir():
        pytest.skip(f"the real samples are not at {FORMATS}")
    return FORMATS
