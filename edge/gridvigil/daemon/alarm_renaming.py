"""An alarm under the new name of its switch or camera."""

from collections.abc import Mapping
from dataclasses import replace

from gridvigil.adapters.storage.store import Payload
from gridvigil.alarms.life_cycle import Alarm
from gridvigil.core.alarm_kinds import CAMERA_KINDS, DEFECT_KINDS
from gridvigil.core.scada_settings import Interlock
from gridvigil.switches.state.interlock_watch import interlock_alarm
from gridvigil.switches.state.renaming import Renames


def renamed_alarm(alarm: Alarm, renames: Renames) -> Alarm:
    """With the message that it will get from now on: another one would count as news."""
    asset = (renames.cameras if alarm.kind in CAMERA_KINDS else renames.switches).get(
        alarm.asset, alarm.asset
    )
    if alarm.kind != "interlock_violation":
        message = alarm.message
        if message and alarm.kind not in DEFECT_KINDS:
            message = asset + message.removeprefix(alarm.asset)
        return replace(alarm, key=asset + alarm.key.removeprefix(alarm.asset), asset=asset, message=message)
    other = alarm.key.removeprefix(f"{alarm.asset}.{alarm.kind}.")
    now = interlock_alarm(Interlock(earthing_switch=asset, disconnector=renames.switches.get(other, other)))
    return replace(alarm, key=now.key, asset=asset, message=alarm.message and now.message)


def renamed_details(payload: Payload, renames: Mapping[str, str]) -> Payload:
    if "positions" not in payload:
        return {}
    names = {role: renames.get(payload[role], payload[role]) for role in ("earthing_switch", "disconnector")}
    return names | {"positions": {renames.get(name, name): at for name, at in payload["positions"].items()}}
