"""Takes commands, and sees that each one that is accepted gets exactly one answer, even across a restart."""

import logging
from collections import deque
from collections.abc import Mapping
from math import inf

from gridvigil.adapters.storage.store import Payload
from gridvigil.alarms.requests import REQUESTS, read_alarm_request
from gridvigil.core.requests import CommandRefusedError, Request, read_request
from gridvigil.daemon.alarm_handling import AlarmHandling
from gridvigil.daemon.journal import Journal
from gridvigil.daemon.switch_point import SwitchPoint
from gridvigil.switches.state.orders import Answer, ConfirmRequest

MAX_COMMANDS, IN_S = 200, 10.0
REMEMBERED_REQUESTS = 2000
log = logging.getLogger(__name__)


class Commands:
    """Call it inside a journal transaction."""

    def __init__(self, journal: Journal, points: Mapping[str, SwitchPoint], handle: AlarmHandling) -> None:
        self._journal, self._points, self._handle = journal, points, handle
        self._heard_s = deque([-inf], maxlen=MAX_COMMANDS)
        records = journal.store.shelf("request")
        self._records = dict(sorted(records.items(), key=lambda item: item[1]["number"]))
        self._number = max((record["number"] for record in records.values()), default=0)
        self.abandon("the daemon restarted before it could answer")

    def hear(self, verb: str, payload: bytes, retained: bool, now_s: float) -> None:
        if len(self._heard_s) == MAX_COMMANDS and now_s - self._heard_s[0] < IN_S:
            return
        self._heard_s.append(now_s)
        request_id = None
        try:
            if retained:  # it would come again at every connection, so it gets no reply either
                raise CommandRefusedError("it is retained")
            request_id = read_request(Request, payload).request_id
            if verb == "confirm":
                self._accept(read_request(ConfirmRequest, payload), now_s)
            elif verb in REQUESTS:
                self._handle_once(verb, payload)
            else:
                raise CommandRefusedError(f"unknown command; known: confirm, {', '.join(REQUESTS)}")
        except CommandRefusedError as error:
            log.warning("command %r refused: %r", verb[:64], str(error))
            if request_id:
                reply = {"request_id": request_id, "state": "refused", "reason": str(error)}
                verdict = {} if verb in REQUESTS else {"verdict": "invalid"}
                self._journal.uplink.send_once(f"reply/{request_id}", self._journal.stamp(reply | verdict))

    def hear_local(self, verb: str, payload: bytes) -> Payload:
        """From the box itself, which needs no `commands` setting. Only alarms are handled this way."""
        try:
            if verb not in REQUESTS:
                raise CommandRefusedError(f"unknown command; known: {', '.join(REQUESTS)}")
            if self._journal.is_closed:
                raise CommandRefusedError("the daemon is stopping")
            return {
                "state": "done",
                "changed": self._handle(verb, read_alarm_request(verb, payload), "local"),
            }
        except CommandRefusedError as error:
            return {"state": "refused", "reason": str(error)}

    def answer(self, point: SwitchPoint, answer: Answer) -> None:
        request, report = answer.request, answer.report
        seen = report.as_json()
        reason = report.reason
        if answer.verdict == "invalid":
            reason = reason or "too few frames before the deadline"
            seen["quality"] = "invalid"
        after = point.keep_picture(f"{point.name}.after")
        fields = seen | {
            "verdict": answer.verdict,
            "poles": list(answer.poles),
            "reason": reason,
            "moved": answer.moved,
            "after": after,
        }
        reply = self._reply(request.request_id, fields)
        if answer.moved:
            told = {key: reply[key] for key in ("request_id", "position", "quality", "before", "after")}
            self._journal.event("ordered_move", "confirmed", point.name, told)
        elif answer.verdict in ("opened", "closed") and point.watch.expected != request.expect:
            self._journal.alarms.annotate(
                f"{point.name}.unexpected_position", "answered", {"answered_by": request.request_id}
            )

    def abandon(self, reason: str) -> None:
        for point in self._points.values():
            point.watch.orders.clear()
        for request_id, record in self._records.items():
            if record["reply"] is None:
                self._reply(
                    request_id,
                    {
                        "verdict": "invalid",
                        "quality": "invalid",
                        "reason": reason,
                        "poles": [],
                        "after": None,
                    },
                )

    def _accept(self, request: ConfirmRequest, now_s: float) -> None:
        asked = request.model_dump(mode="json") | {"command": "confirm"}
        if self._is_repeat(asked):
            return
        if request.switch not in self._points:
            raise CommandRefusedError("this site has no such switch")
        point = self._points[request.switch]
        point.watch.order(request, now_s, request.window_s(self._journal.clock.now()))
        self._open_record(asked, {"before": point.keep_picture(f"{point.name}.before")})

    def _handle_once(self, verb: str, payload: bytes) -> None:
        """A repeat must not acknowledge what has been raised since, or start a shelf's time again."""
        request = read_alarm_request(verb, payload)
        asked = request.model_dump(mode="json", exclude_none=True) | {"command": verb}
        if not self._is_repeat(asked):
            self._open_record(asked, {"state": "done", "changed": self._handle(verb, request, "mqtt")})
            self._reply(request.request_id, {})

    def _is_repeat(self, asked: Payload) -> bool:
        if not (record := self._records.get(asked["request_id"])):
            return False
        if record["asked"] != asked:
            raise CommandRefusedError("this id was already used for another request")
        if record["reply"]:
            self._journal.uplink.send_once(
                f"reply/{asked['request_id']}", record["reply"] | {"historical": True}
            )
        return True

    def _open_record(self, asked: Payload, known: Payload) -> None:
        """`known` is the part of the reply that there already is."""
        self._number += 1
        self._file(
            asked["request_id"], {"number": self._number, "asked": asked, "known": known, "reply": None}
        )
        if len(self._records) > REMEMBERED_REQUESTS:
            self._forget_oldest_answer()

    def _forget_oldest_answer(self) -> None:
        if oldest := next((key for key, record in self._records.items() if record["reply"]), None):
            del self._records[oldest]
            self._journal.remember("request", oldest, None)

    def _reply(self, request_id: str, fields: Mapping[str, object]) -> Payload:
        record = self._records[request_id]
        reply = self._journal.stamp({**record["asked"], "state": "answered", **record["known"], **fields})
        self._file(request_id, record | {"reply": reply})
        self._journal.send(f"reply/{request_id}", reply)
        return reply

    def _file(self, request_id: str, record: Payload) -> None:
        self._records[request_id] = record
        self._journal.remember("request", request_id, record)
