"""What reaches the daemon from outside: requests over MQTT and the local socket, and contacts' topics."""

import logging
import time
from collections import deque
from math import inf
from typing import Literal, cast

from gridvigil.adapters.scada.mqtt import Listener
from gridvigil.adapters.scada.payloads import Done, Handling, Refusal
from gridvigil.adapters.storage.store import Payload
from gridvigil.alarms.requests import REQUESTS, AlarmRequest, Verb, read_alarm_request
from gridvigil.core.requests import CommandRefusedError, Request, read_request
from gridvigil.core.site import Site
from gridvigil.daemon.alarm_handling import handle_alarms
from gridvigil.daemon.journal import Journal
from gridvigil.daemon.request_log import RequestLog
from gridvigil.daemon.site_alarms import SiteAlarms
from gridvigil.daemon.station import Station
from gridvigil.daemon.transaction import Transaction
from gridvigil.switches.state.orders import ConfirmRequest

MAX_COMMANDS, IN_S = 200, 10.0
log = logging.getLogger(__name__)


class Commands:
    def __init__(self, journal: Journal, station: Station, alarms: SiteAlarms, requests: RequestLog) -> None:
        self._journal, self._station, self._alarms, self._requests = journal, station, alarms, requests
        self._heard_s = deque([-inf], maxlen=MAX_COMMANDS)

    def listener(self, site: Site) -> Listener:
        prefix = f"{site.topic_prefix}cmd/"

        def hear(topic: str, payload: bytes, retained: bool) -> None:
            if site.mqtt.commands and topic.startswith(prefix) and payload and self._is_within_rate():
                self._hear_command(topic.removeprefix(prefix), payload, retained)
            with self._journal.transaction() as transaction:
                self._station.hear_contact(transaction, topic, payload)

        def lose() -> None:
            with self._journal.transaction() as transaction:
                self._station.forget_contacts(transaction)

        topics = {switch.contact.topic for switch in site.switches if switch.contact}
        return Listener(topics | ({f"{prefix}+"} if site.mqtt.commands else set()), hear, lose)

    def obey(self, verb: str, payload: bytes) -> Payload:
        """From the box itself, which needs no `commands` setting."""
        try:
            if verb not in REQUESTS:
                raise CommandRefusedError(f"unknown command; known: {', '.join(REQUESTS)}")
            request = read_alarm_request(verb, payload)
            with self._journal.transaction(wait=True) as transaction:
                if self._journal.is_closed:
                    raise CommandRefusedError("the daemon is stopping")
                return dict(self._handle(transaction, cast(Verb, verb), request, "local"))
        except CommandRefusedError as error:
            return {"state": "refused", "reason": str(error)}

    def _is_within_rate(self) -> bool:
        now_s = time.monotonic()
        if len(self._heard_s) == MAX_COMMANDS and now_s - self._heard_s[0] < IN_S:
            return False
        self._heard_s.append(now_s)
        return True

    def _hear_command(self, verb: str, payload: bytes, retained: bool) -> None:
        request_id = None
        try:
            if retained:  # it would come again at every connection, so it gets no reply either
                raise CommandRefusedError("it is retained")
            request_id = read_request(Request, payload).request_id
            if verb == "confirm":
                self._confirm(read_request(ConfirmRequest, payload))
            elif verb in REQUESTS:
                self._handle_once(cast(Verb, verb), read_alarm_request(verb, payload))
            else:
                raise CommandRefusedError(f"unknown command; known: confirm, {', '.join(REQUESTS)}")
        except CommandRefusedError as error:
            log.warning("command %r refused: %r", verb[:64], str(error))
            if request_id:
                refusal: Refusal = {"request_id": request_id, "state": "refused", "reason": str(error)}
                if verb not in REQUESTS:
                    refusal["verdict"] = "invalid"
                with self._journal.transaction() as transaction:
                    transaction.send_once(f"reply/{request_id}", transaction.stamped(refusal))

    def _confirm(self, request: ConfirmRequest) -> None:
        asked = request.model_dump(mode="json") | {"command": "confirm"}
        with self._journal.transaction() as transaction:
            if not self._requests.is_repeat(transaction, asked):
                self._requests.open(transaction, asked, {"before": self._station.order(transaction, request)})

    def _handle_once(self, verb: Verb, request: AlarmRequest) -> None:
        """A repeat must not acknowledge what has been raised since, or start a shelf's time again."""
        asked = request.model_dump(mode="json", exclude_none=True) | {"command": verb}
        with self._journal.transaction() as transaction:
            if not self._requests.is_repeat(transaction, asked):
                done = self._handle(transaction, verb, request, "mqtt")
                self._requests.open(transaction, asked, {})
                self._requests.reply(transaction, request.request_id, done)

    def _handle(
        self, transaction: Transaction, verb: Verb, request: AlarmRequest, via: Literal["mqtt", "local"]
    ) -> Done:
        handled: Handling = {
            "command": verb,
            "request_id": request.request_id,
            "via": via,
            "by": request.by,
            "note": request.note,
            "at": transaction.clock.text(),
        }
        return {"state": "done", "changed": handle_alarms(transaction, self._alarms, request, handled)}
