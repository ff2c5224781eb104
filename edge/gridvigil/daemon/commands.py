"""Carries out requests, whether they come over MQTT or from the box itself."""

import logging
import time
from collections import deque
from math import inf
from typing import Literal, cast

from gridvigil.adapters.scada.payloads import Done, Handling, Refusal, Resent, stamp
from gridvigil.adapters.storage.history import History
from gridvigil.adapters.storage.store import Payload, Store
from gridvigil.alarms.requests import OPERATOR_REQUESTS, AcceptRequest, AlarmRequest, OperatorRequest, Verb
from gridvigil.core.requests import (
    CommandRefusedError,
    EvidenceRequest,
    Request,
    ResendRequest,
    read_request,
)
from gridvigil.daemon.alarm_handling import handle_alarms
from gridvigil.daemon.evidence.sending import evidence_file
from gridvigil.daemon.journal import Journal
from gridvigil.daemon.request_log import RequestLog
from gridvigil.daemon.site_alarms import SiteAlarms
from gridvigil.daemon.station import Station
from gridvigil.daemon.transaction import Transaction
from gridvigil.switches.state.orders import ConfirmRequest

MAX_COMMANDS, MAX_EVIDENCE_REQUESTS, IN_S = 200, 20, 10.0
MAX_RESENT = 1000
"""For one request. Live events wait behind them."""
_MQTT_VERBS = ("confirm", *OPERATOR_REQUESTS, "resend", "evidence")
log = logging.getLogger(__name__)


class _Rate:
    def __init__(self, most: int) -> None:
        self._allowed_s = deque([-inf] * most, most)

    def allows(self) -> bool:
        if is_allowed := (now_s := time.monotonic()) - self._allowed_s[0] >= IN_S:
            self._allowed_s.append(now_s)
        return is_allowed


class Commands:
    def __init__(
        self,
        journal: Journal,
        station: Station,
        alarms: SiteAlarms,
        requests: RequestLog,
        store: Store,
        history: History,
    ) -> None:
        self._journal, self._station, self._alarms, self._requests = journal, station, alarms, requests
        self._store, self._history = store, history
        self._rate, self._evidence_rate = _Rate(MAX_COMMANDS), _Rate(MAX_EVIDENCE_REQUESTS)

    def obey(self, verb: str, payload: bytes) -> Done:
        """From the box itself, which needs no `commands` setting. Raises CommandRefusedError."""
        if verb not in OPERATOR_REQUESTS:
            raise CommandRefusedError(f"unknown command; known: {', '.join(OPERATOR_REQUESTS)}")
        request = read_request(OPERATOR_REQUESTS[verb], payload)
        with self._journal.transaction(wait=True) as transaction:
            if self._journal.is_closed:
                raise CommandRefusedError("the daemon is stopping")
            return self._operate(transaction, cast(Verb, verb), request, "local")

    def hear(self, verb: str, payload: bytes, retained: bool, max_reply_bytes: int | None) -> None:
        if not self._rate.allows():
            return
        request_id = None
        try:
            if retained:  # it would come again at every connection, so it gets no reply either
                raise CommandRefusedError("it is retained")
            request_id = read_request(Request, payload).request_id
            self._dispatch(verb, payload, max_reply_bytes)
        except CommandRefusedError as error:
            log.warning("command %r refused: %r", verb[:64], str(error))
            if request_id:
                refusal: Refusal = {"request_id": request_id, "state": "refused", "reason": str(error)}
                if verb == "confirm" or verb not in _MQTT_VERBS:
                    refusal["verdict"] = "invalid"
                self._reply_once(request_id, dict(refusal))

    def _dispatch(self, verb: str, payload: bytes, max_reply_bytes: int | None) -> None:
        if verb == "confirm":
            self._confirm(read_request(ConfirmRequest, payload))
        elif verb == "resend":
            self._resend(read_request(ResendRequest, payload))
        elif verb == "evidence":
            self._send_evidence(read_request(EvidenceRequest, payload), max_reply_bytes)
        elif verb in OPERATOR_REQUESTS:
            self._operate_once(cast(Verb, verb), read_request(OPERATOR_REQUESTS[verb], payload))
        else:
            raise CommandRefusedError(f"unknown command; known: {', '.join(_MQTT_VERBS)}")

    def _confirm(self, request: ConfirmRequest) -> None:
        asked = _asked("confirm", request)
        with self._journal.transaction() as transaction:
            if not self._requests.is_repeat(transaction, asked):
                self._requests.open(transaction, asked, {"before": self._station.order(transaction, request)})

    def _operate_once(self, verb: Verb, request: OperatorRequest) -> None:
        """A repeat must not acknowledge what has been raised since, or start a shelf's time again."""
        asked = _asked(verb, request)
        with self._journal.transaction() as transaction:
            if not self._requests.is_repeat(transaction, asked):
                self._requests.answer(transaction, asked, self._operate(transaction, verb, request, "mqtt"))

    def _operate(
        self, transaction: Transaction, verb: Verb, request: OperatorRequest, via: Literal["mqtt", "local"]
    ) -> Done:
        handled: Handling = {
            "command": verb,
            "request_id": request.request_id,
            "via": via,
            "by": request.by,
            "note": request.note,
            "at": transaction.clock.text(),
        }
        if isinstance(request, AcceptRequest):
            changed = self._station.accept(transaction, request, handled)
        else:
            changed = handle_alarms(transaction, self._alarms, cast(AlarmRequest, request), handled)
        return {"state": "done", "changed": changed}

    def _resend(self, request: ResendRequest) -> None:
        series, asked = request.series or self._journal.series, _asked("resend", request)
        events = self._history.between(series, request.from_seq, request.to_seq or 2**62, MAX_RESENT + 1)
        is_busy = self._store.outbox_depth() > MAX_RESENT
        with self._journal.transaction() as transaction:
            if self._requests.is_repeat(transaction, asked):
                return
            if is_busy:
                raise CommandRefusedError("a backlog is still being sent: ask again when outbox_depth is 0")
            if events is None:
                raise CommandRefusedError("the history cannot be read: see the storage_fault alarm")
            if not events:
                raise CommandRefusedError("the history has none of these events")
            for event in events[:MAX_RESENT]:
                transaction.send("event", event | {"historical": True})
            resent: Resent = {
                "state": "done",
                "series": series,
                "count": min(len(events), MAX_RESENT),
                "first_seq": events[0]["seq"],
                "last_seq": events[:MAX_RESENT][-1]["seq"],
                "next_seq": events[-1]["seq"] if len(events) > MAX_RESENT else None,
            }
            self._requests.answer(transaction, asked, resent)

    def _send_evidence(self, request: EvidenceRequest, max_reply_bytes: int | None) -> None:
        if not self._evidence_rate.allows():
            raise CommandRefusedError(f"more than {MAX_EVIDENCE_REQUESTS} such requests in {IN_S:.0f} s")
        name = request.evidence or self._journal.topics().get(f"alarm/{request.key}", {}).get("evidence")
        if not name:
            raise CommandRefusedError("no such alarm stands, or it has no picture")
        max_bytes = request.max_bytes
        if max_reply_bytes:  # Base64 takes four bytes for three, and the other fields need some
            max_bytes = min(max_bytes, (max_reply_bytes - 2000) * 3 // 4)
        file = evidence_file(self._alarms.site, name, max_bytes)
        self._reply_once(
            request.request_id, {"request_id": request.request_id, "command": "evidence", **file}
        )

    def _reply_once(self, request_id: str, reply: Payload) -> None:
        with self._journal.transaction() as transaction:
            transaction.send_once(f"reply/{request_id}", stamp(transaction.clock, reply))


def _asked(verb: str, request: Request) -> Payload:
    return request.model_dump(mode="json", exclude_none=True) | {"command": verb}
