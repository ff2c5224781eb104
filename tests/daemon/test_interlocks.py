import json
import re

import pytest

from gridvigil.core.errors import ConfigurationError
from gridvigil.core.scada_settings import Interlock
from gridvigil.core.site import Switch
from gridvigil.switches.observations import PoleObservation, SwitchObservation
from gridvigil.switches.state.interlock_watch import InterlockWatch
from gridvigil.switches.state.switch_state import SwitchState
from support.painted_yard import paint, painted_daemon, switch_camera, write_site
from support.servers import SnapshotCamera

PAIR = '[[interlocks]]\nearthing_switch = "{}"\ndisconnector = "{}"\napproved = {}\n'


class Pair:
    """Two looks a second. A label, `dark`, or `away` for a touring camera that looks elsewhere."""

    def __init__(self):
        self.states = [SwitchState(Switch(name="Q", regions=[(0, 0, 1, 1)])) for _ in range(2)]
        self.contacts = None, None
        self.watch, self.now_s = (
            InterlockWatch(Interlock(earthing_switch="E", disconnector="D"), *self.states),
            0,
        )

    def see(self, *labels, times=3):
        for _ in range(times):
            self.now_s += 0.5
            for state, label in zip(self.states, labels, strict=True):
                if label in ("dark", "away"):
                    state.lose_sight(label, remember_s=60 * (label == "away"))
                else:
                    state.observe(
                        SwitchObservation((PoleObservation(label, 1, (0, 0, 1, 1)),), True), self.now_s
                    )
            verdict = next(
                (condition.present for condition in self.watch.conditions(self.now_s, self.contacts)), None
            )
        return verdict


def test_both_must_be_confirmed_closed_and_only_an_open_one_clears_it():
    pair = Pair()
    assert pair.see("open", "closed") is False
    assert pair.see("closed", "closed", times=2) is None
    assert pair.see("closed", "closed", times=1) is True
    assert [pair.see("closed", label, times=10) for label in ("dark", "unknown", "intermediate")] == [
        None
    ] * 3
    assert pair.see("dark", "open") is False


def test_a_touring_cameras_old_sight_is_no_violation_until_it_looks_again():
    for second_sight, verdict in [("open", False), ("closed", True)]:
        pair = Pair()
        pair.see("away", "closed")
        assert pair.see("closed", "away") is None
        assert pair.see("away", second_sight) is verdict


@pytest.mark.parametrize(
    ("labels", "contacts", "verdict"),
    [
        (("dark", "closed"), ("closed", None), True),
        (("dark", "dark"), ("closed", "closed"), True),
        (("open", "closed"), ("closed", None), True),
        (("closed", "closed"), ("open", None), True),
        (("dark", "closed"), ("open", None), False),
        (("dark", "closed"), (None, "closed"), None),
    ],
)
def test_either_indication_can_show_a_switch_closed_and_neither_overrules_that(labels, contacts, verdict):
    pair = Pair()
    pair.contacts = contacts
    assert pair.see(*labels, times=4) is verdict


def write_drawing(folder):
    labels = {"E": "earthing_switch", "D": "disconnector", "F": "disconnector"}
    names = {"E": None, "D": "qs1", "F": "QS2"}
    symbols = [
        {"id": id_, "label": label, "name": names[id_], "score": 1, "box": [0, 0, 1, 1]}
        | {"terminals": [{"id": f"{id_}.1", "point": [0, 0]}]}
        for id_, label in labels.items()
    ]
    drawing = {
        "width": 9,
        "height": 9,
        "symbols": symbols,
        "nets": [{"id": "N", "terminals": ["E.1", "D.1"]}],
    }
    (folder / "drawing.json").write_text(json.dumps(drawing), "utf-8-sig")


def site_with(folder, port, earthing_url, line_url, *pairs):
    write_drawing(folder)
    cameras = [switch_camera(earthing_url, "earth", "QE1", settings='symbol = "E"')]
    cameras += [switch_camera(line_url, f"bay{n}", f"QS{n}", settings="") for n in (1, 2, 3)]
    return write_site(
        folder, port, *cameras, *(PAIR.format(*pair) for pair in pairs), top='drawing = "drawing.json"'
    )


def test_only_an_approved_pair_alarms(tmp_path, broker, scada):
    pairs = ("QE1", "QS1", "true"), ("QE1", "QS2", "false"), ("QE9", "QS9", "false")
    with (
        SnapshotCamera(paint("open")) as earthing,
        SnapshotCamera(paint("closed")) as line,
        painted_daemon(site_with(tmp_path, broker.port, earthing.url, line.url, *pairs)),
    ):
        scada.expect("switch/QE1", position="open")
        earthing.picture = paint("closed")
        alarm = scada.expect("alarm/QE1.interlock_violation.QS1", severity="critical", quality="questionable")
        assert (tmp_path / "state" / alarm["evidence"]).exists()
        line.picture = paint("open")
        scada.expect(
            "event", kind="interlock_violation", state="cleared", positions={"QE1": "closed", "QS1": "open"}
        )
    assert len(scada.payloads("event", kind="interlock_violation")) == 2


@pytest.mark.parametrize(
    ("pair", "drawing", "cause"),
    [
        (("QE1", "QS2"), None, "interlocks[1]: drawing.json does not show"),
        (("QS1", "QE1"), None, "does not show an earthing switch QS1"),
        (("QE1", "QS3"), None, "no symbol for QS3"),
        (("QE1", "QS9"), None, "interlocks[1]: no camera has a switch 'QS9'"),
        (("QE1", "QE1"), None, "two different switches"),
        (("QE1", "QS1"), b"\x89PNG", "not the UTF-8 text"),
        (("QE1", "QS1"), b"[" * 9000, "Invalid JSON"),
        (("QE1", "QS1"), b'{"format": 2}', "needs a newer gridvigil"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_pair_that_could_never_alarm_rightly_is_refused(tmp_path, pair, drawing, cause):
    site = site_with(tmp_path, 1, *["http://127.0.0.1:1/"] * 2, (*pair, "true"))
    if drawing:
        (tmp_path / "drawing.json").write_bytes(drawing)
    with pytest.raises(ConfigurationError, match=re.escape(cause)), painted_daemon(site):
        pass
