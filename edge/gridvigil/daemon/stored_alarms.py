"""Alarms and their timers, made again from what the database or the broker has kept."""

from collections.abc import Mapping
from dataclasses import replace

from gridvigil.adapters.storage.store import Payload
from gridvigil.alarms.life_cycle import Alarm
from gridvigil.core.scada_settings import LONGEST_SHELF_S


def resumed_s(memory: Payload, wall_s: float) -> float:
    if not memory:
        return 0.0
    away_s = wall_s - memory["wall_s"]
    # A clock that has gone back cannot say what is left of a shelf. Better to alarm early than never.
    return float(memory["now_s"] + (away_s if away_s >= 0 else LONGEST_SHELF_S))


def alarm_afresh(payload: Payload, *, acknowledged: bool) -> Alarm:
    """The alarm that a payload describes, without any silence. The payload is brought into line."""
    alarm = Alarm(
        payload["key"], payload["kind"], payload["asset"], payload["message"], payload["active"], acknowledged
    )
    payload.update(shelved_until=None, held=False, annunciate=alarm.annunciates, lifecycle=alarm.lifecycle)
    return alarm


def revived_alarms(payloads: Mapping[str, Payload], lives: Mapping[str, Payload]) -> list[Alarm]:
    """A damaged database may have kept only one of an alarm's two records. It then alarms afresh."""
    alarms = {key: replace(Alarm(**life), raised_s=tuple(life["raised_s"])) for key, life in lives.items()}
    alarms = {key: alarm for key, alarm in alarms.items() if key in payloads or alarm.lifecycle == "normal"}
    for key, payload in payloads.items():
        if key not in alarms and payload["lifecycle"] != "normal":
            alarms[key] = alarm_afresh(payload, acknowledged=False)
    return list(alarms.values())
