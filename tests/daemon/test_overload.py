"""A box that can look at a quarter of its cameras' keyframes. Its looks sleep, so any machine behaves alike.

Keyframes come every second, so that a pause of the whole machine does not make the first cameras stale.
"""

import time
from types import SimpleNamespace

from gridvigil.adapters.cameras.turns import TURNS
from gridvigil.daemon.camera_worker import OVERLOADED
from support.painted_yard import paint, painted_daemon, painted_view, switch_camera, write_site
from support.servers import wait_for
from support.streams import write_clip

CAMERAS = 36


def test_an_overloaded_box_keeps_the_first_cameras_names_the_cause_and_recovers(
    tmp_path, broker, scada, monkeypatch
):
    monkeypatch.setattr(TURNS, "_cores", 2)
    look = SimpleNamespace(takes_s=0.33)

    def slow_view(*given):
        view = painted_view(*given)
        return lambda frame: time.sleep(look.takes_s) or view(frame)

    def latest():
        return {one["switch"]: one for one in scada.payloads("switch/")}

    def seen():
        return {int(name) for name, one in latest().items() if one["quality"] != "invalid"}

    clip = write_clip(tmp_path / "closed.mp4", [paint("closed")] * 4000, 25)
    cameras = (switch_camera(clip, f"bay{number}", str(number)) for number in range(CAMERAS))
    with painted_daemon(write_site(tmp_path, broker.port, *cameras), make_view=slow_view):
        wait_for(lambda: seen() >= {0, 1, 2, 3}, latest, 60)
        scada.expect(f"switch/{CAMERAS - 1}", reason=f"no picture: {OVERLOADED}")
        since = scada.mark()
        wait_for(lambda: len(scada.payloads("health", since)) > 3, timeout_s=30)
        lapsed = {
            int(one["switch"]) for one in scada.payloads("switch/", since) if one["quality"] == "invalid"
        }
        assert not lapsed & {0, 1, 2, 3}
        look.takes_s = 0
        wait_for(lambda: len(seen()) == CAMERAS, latest, 30)
    assert not scada.payloads("event", kind="camera_lost")
