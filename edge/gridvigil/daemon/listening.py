"""What the daemon takes from the broker: commands, contacts, and what an earlier run left there."""

from collections.abc import Callable

from pydantic import TypeAdapter, ValidationError

from gridvigil.adapters.scada.mqtt import Listener
from gridvigil.adapters.scada.payloads import Numbering, alarm_parser
from gridvigil.adapters.storage.evidence import read_evidence
from gridvigil.adapters.storage.history import History
from gridvigil.adapters.storage.store import Payload
from gridvigil.core.site import Site
from gridvigil.daemon.commands import Commands
from gridvigil.daemon.journal import Journal
from gridvigil.daemon.site_alarms import SiteAlarms
from gridvigil.daemon.station import Station

_NUMBERING = TypeAdapter(Numbering)


class Listening:
    def __init__(
        self,
        journal: Journal,
        station: Station,
        alarms: SiteAlarms,
        commands: Commands,
        history: History,
        started_at: str,
        max_reply_bytes: Callable[[], int | None],
    ) -> None:
        self._journal, self._station, self._alarms, self._commands = journal, station, alarms, commands
        self._history, self._started_at, self._max_reply_bytes = history, started_at, max_reply_bytes

    def listener(self, site: Site) -> Listener:
        prefix = f"{site.topic_prefix}cmd/"
        contacts = {switch.contact.topic for switch in site.switches if switch.contact}

        def hear(topic: str, payload: bytes, retained: bool) -> None:
            if site.mqtt.commands and topic.startswith(prefix) and payload:
                self._commands.hear(topic.removeprefix(prefix), payload, retained, self._max_reply_bytes())
            if topic in contacts:
                with self._journal.transaction() as transaction:
                    self._station.hear_contact(transaction, topic, payload)

        topics = contacts | ({f"{prefix}+"} if site.mqtt.commands else set())
        return Listener(topics, hear, self._lose, self._adopt, self._recall)

    def _lose(self) -> None:
        with self._journal.transaction() as transaction:
            self._station.forget_contacts(transaction)

    def _adopt(self, retained: Payload) -> bool:
        try:
            alarm = alarm_parser().dump_python(alarm_parser().validate_python(retained), mode="json")
        except ValidationError:
            return False
        if alarm["evidence"] and read_evidence(self._alarms.site.state_dir, alarm["evidence"]) is None:
            alarm["evidence"] = None
        with self._journal.transaction() as transaction:
            return self._alarms.adopt(transaction, alarm)

    def _recall(self, health: Payload) -> None:
        """Only the broker can tell that a whole disk was restored or replaced."""
        try:
            last = _NUMBERING.validate_python(health)
        except ValidationError:
            return
        if health.get("started_at") == self._started_at:
            return
        if last["series"] == self._journal.series:
            self._journal.check_against(last, "the broker")
        elif last["seq"] and self._history.between(last["series"], 1, last["seq"], 1) == []:
            self._journal.doubt_series("the state was lost or is an older copy: the broker has other events")
