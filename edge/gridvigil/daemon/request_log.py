"""Sees that each request that is taken gets exactly one answer, even across a restart."""

from collections.abc import Mapping

from gridvigil.adapters.scada.payloads import ConfirmOutcome, Done, Resent, stamp
from gridvigil.adapters.storage.store import Payload, Store
from gridvigil.core.requests import CommandRefusedError
from gridvigil.daemon.transaction import Transaction

REMEMBERED_REQUESTS = 2000


class RequestLog:
    def __init__(self, transaction: Transaction, store: Store) -> None:
        records = store.shelf("request")
        self._records = dict(sorted(records.items(), key=lambda item: item[1]["number"]))
        self._number = max((record["number"] for record in records.values()), default=0)
        self.abandon_all(transaction, "the daemon restarted before it could answer")

    def is_repeat(self, transaction: Transaction, asked: Payload) -> bool:
        """A repeat gets the same reply again, if there is one yet."""
        if not (record := self._records.get(asked["request_id"])):
            return False
        if record["asked"] != asked:
            raise CommandRefusedError("this id was already used for another request")
        if record["reply"]:
            transaction.send_once(f"reply/{asked['request_id']}", record["reply"] | {"historical": True})
        return True

    def open(self, transaction: Transaction, asked: Payload, known: Payload) -> None:
        """`known` is the part of the reply that there already is."""
        self._number += 1
        record = {"number": self._number, "asked": asked, "known": known, "reply": None}
        self._file(transaction, asked["request_id"], record)
        if len(self._records) > REMEMBERED_REQUESTS:
            self._forget_oldest_answer(transaction)

    def reply(self, transaction: Transaction, request_id: str, outcome: Mapping[str, object]) -> Payload:
        record = self._records[request_id]
        reply = stamp(
            transaction.clock, {**record["asked"], "state": "answered", **record["known"], **outcome}
        )
        self._file(transaction, request_id, record | {"reply": reply})
        transaction.send(f"reply/{request_id}", reply)
        return reply

    def answer(self, transaction: Transaction, asked: Payload, outcome: Done | Resent) -> None:
        self.open(transaction, asked, {})
        self.reply(transaction, asked["request_id"], outcome)

    def abandon(self, transaction: Transaction, request_id: str, reason: str) -> None:
        outcome: ConfirmOutcome = {
            "verdict": "invalid",
            "quality": "invalid",
            "reason": reason,
            "poles": [],
            "after": None,
        }
        self.reply(transaction, request_id, outcome)

    def abandon_all(self, transaction: Transaction, reason: str) -> None:
        for request_id in [key for key, record in self._records.items() if record["reply"] is None]:
            self.abandon(transaction, request_id, reason)

    def _forget_oldest_answer(self, transaction: Transaction) -> None:
        if oldest := next((key for key, record in self._records.items() if record["reply"]), None):
            del self._records[oldest]
            transaction.remember("request", oldest, None)

    def _file(self, transaction: Transaction, request_id: str, record: Payload) -> None:
        self._records[request_id] = record
        transaction.remember("request", request_id, record)
