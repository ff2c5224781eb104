"""A camera watches a three-pole disconnector through an order, a fault and a covered lens."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

from gridvigil.adapters.site_file import load_site
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.core.site import Site
from gridvigil.daemon.service import Daemon
from gridvigil.demo.control_room import ControlRoom
from gridvigil.switches.confirmations import OPPOSITE, Confirmation, Enrolment

MEDIA = Path(__file__).parent / "media"


def play(room: ControlRoom, folder: Path) -> None:
    site = _commission(room, folder)
    room.say("Substation: a camera watches disconnector QS1, which should be closed.")
    with Daemon(site):
        room.wait_for("switch/QS1", position="closed", quality="good")
        room.say("SCADA opens QS1, and asks for confirmation. An ordered move is no alarm.")
        deadline = (datetime.now(UTC) + timedelta(seconds=30)).isoformat()
        order = {"request_id": "order-1", "switch": "QS1", "expect": "open", "deadline": deadline}
        room.send(f"gridvigil/{site.site}/cmd/confirm", order)
        room.wait_for("reply/order-1", verdict="opened")
        room.say("One pole closes, and nobody ordered it.")
        room.wait_for("event", kind="pole_disagreement", state="raised")
        room.say("The lens is covered. The position turns invalid, and the alarms stay.")
        room.wait_for("switch/QS1", quality="invalid")
    room.wait_for("status", state="stopped")


def _commission(room: ControlRoom, folder: Path) -> Site:
    """What an engineer does in `gridvigil setup`: draw the poles, and confirm a picture of each position."""
    folder.mkdir()
    (folder / "site.toml").write_text(
        f"""site = "substation"

{room.mqtt_table}
[[cameras]]
name = "bay1"
source = {json.dumps(str(MEDIA / "bay.mp4"), ensure_ascii=False)}

[[cameras.switches]]
name = "QS1"
regions = {(MEDIA / "bay-regions.json").read_text("utf-8").strip()}
expect = "closed"
""",
        "utf-8",
    )
    site = load_site(folder / "site.toml")
    (camera,), (switch,) = site.cameras, site.switches
    confirmations = tuple(
        Confirmation(
            switch.name, end, switch.regions, datetime.now(UTC), (MEDIA / f"bay-{end}.jpg").read_bytes()
        )
        for end in OPPOSITE
    )
    Enrolments(site.state_dir).save(camera.name, camera.source, Enrolment(confirmations))
    return site
