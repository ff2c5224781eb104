import pytest

from support.painted_yard import paint, switch_camera, write_site
from support.servers import SnapshotCamera


@pytest.fixture
def camera():
    with SnapshotCamera(paint("closed")) as camera:
        yield camera


@pytest.fixture
def site(tmp_path, broker, camera):
    return write_site(tmp_path, broker.port, switch_camera(camera.url))


@pytest.fixture
def commanded_site(tmp_path, broker, camera):
    return write_site(tmp_path, broker.port, switch_camera(camera.url), mqtt="commands = true")
