"""The site's switches. Looks, orders, contacts and time go in; topics, events and alarms come out."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial

from gridvigil.adapters.scada.payloads import ConfirmOutcome, ExpectationEvent, Handling, OrderedMoveEvent
from gridvigil.adapters.storage.store import Payload
from gridvigil.alarms.life_cycle import Alarm
from gridvigil.alarms.requests import AcceptRequest
from gridvigil.core.requests import CommandRefusedError
from gridvigil.core.site import Site
from gridvigil.daemon.evidence.clips import Clips, motion_of
from gridvigil.daemon.evidence.pictures import EvidencePictures, ObservedFrame
from gridvigil.daemon.request_log import RequestLog
from gridvigil.daemon.site_alarms import SiteAlarms
from gridvigil.daemon.switch_point import SwitchPoint, blank_record
from gridvigil.daemon.transaction import Transaction
from gridvigil.switches.state.camera_switches import CameraSwitches
from gridvigil.switches.state.camera_watch import LOST_S, CameraWatch
from gridvigil.switches.state.contacts import read_contact
from gridvigil.switches.state.interlock_watch import InterlockWatch
from gridvigil.switches.state.orders import Answer, ConfirmRequest
from gridvigil.switches.state.switch_watch import SwitchWatch


class Station:
    def __init__(
        self, alarms: SiteAlarms, requests: RequestLog, pictures: EvidencePictures, clips: Clips
    ) -> None:
        self._alarms, self._requests, self._pictures, self._clips = alarms, requests, pictures, clips
        self._points: dict[str, SwitchPoint] = {}
        self._cameras: dict[str, CameraSwitches] = {}
        self._interlocks: dict[str, list[InterlockWatch]] = {}
        self._looks: dict[str, ObservedFrame] = {}
        self._removed: dict[tuple[str, str], Payload] = {}
        """Records by camera and switch, for when an edit is undone, or a file was applied half-saved."""

    def configure(
        self, transaction: Transaction, site: Site, renames: Mapping[str, str], records: Mapping[str, Payload]
    ) -> None:
        """A switch that is running carries on as it is. Any other starts from its stored record, if any."""
        running, self._points = self._points, {}
        for name in (running.keys() | records.keys()) - {switch.name for switch in site.switches}:
            # The record lasts until the broker is reached, and must not pass for a switch meanwhile.
            transaction.remember("switch", name, blank_record())
            transaction.withdraw("switch", name)
        old_names = {name: name for name in running.keys() | records.keys() if name not in renames}
        old_names |= {new: old for old, new in renames.items()}
        wired = {contact.switch for contact in site.wired_contacts}
        for camera in site.cameras:
            for switch in camera.switches:
                old_name = old_names.get(switch.name, "")
                record = self._removed.pop((camera.name, switch.name), records.get(old_name))
                point = running.pop(old_name, None) or SwitchPoint(camera, switch, record)
                point.configure(camera, switch, is_wired=switch.name in wired, now_s=transaction.now_s)
                point.watch.unconfirmed_s = site.alarms.unconfirmed_s
                self._points[switch.name] = point
        self._removed |= {(point.camera.name, name): point.record for name, point in running.items()}
        for order in (order for point in running.values() for order in point.watch.orders):
            self._requests.abandon(transaction, order.request.request_id, "the switch has left the site file")
        self._group(site)
        for name in self._cameras:
            self.update(transaction, name)

    def _group(self, site: Site) -> None:
        self._cameras = {
            camera.name: CameraSwitches(self._points[switch.name].watch for switch in camera.switches)
            for camera in site.cameras
        }
        self._looks = {name: look for name, look in self._looks.items() if name in self._cameras}
        self._interlocks = defaultdict(list)
        for pair in site.approved_interlocks:
            names = pair.earthing_switch, pair.disconnector
            interlock = InterlockWatch(pair, *(self._points[name].watch.state for name in names))
            for name in names:
                self._interlocks[name].append(interlock)

    @property
    def watches(self) -> dict[str, SwitchWatch]:
        return {name: point.watch for name, point in self._points.items()}

    def switches_of(self, transaction: Transaction, camera: str) -> CameraSwitches:
        return self._cameras.get(camera) or CameraSwitches(())

    def observe(self, transaction: Transaction, camera: str, look: ObservedFrame) -> None:
        """Follow it with `update`."""
        switches, basis = self.switches_of(transaction, camera), look.observation.basis
        if basis and basis.regions != {name: one.settings.regions for name, one in switches.watches.items()}:
            return  # begun before a reload: a name in it may now be another switch's
        previous, self._looks[camera] = self._looks.get(camera), look
        states = {name: watch.state for name, watch in switches.watches.items()}
        before = motion_of(states)
        switches.step(look.observation, look.taken_s)
        self._clips.follow(camera, (previous, look), before, states)

    def update(self, transaction: Transaction, camera: str, *, republish: bool = False) -> None:
        """Tell what has become of one camera's switches."""
        now_s = transaction.now_s
        for name, watch in self.switches_of(transaction, camera).watches.items():
            point, answers = self._points[name], watch.answers(now_s)
            point.update(transaction, republish=republish)
            keep_evidence = partial(self._keep_evidence, transaction, camera, name)
            self._alarms.judge(transaction, watch.conditions(now_s), keep_evidence)
            for answer in answers:
                self._answer(transaction, point, answer)
            for interlock in self._interlocks.get(name, ()):
                pair = interlock.pair
                contacts = [
                    self._points[one].watch.contact for one in (pair.earthing_switch, pair.disconnector)
                ]
                self._alarms.judge(transaction, interlock.conditions(now_s, contacts), keep_evidence)

    def judge_camera(self, transaction: Transaction, watch: CameraWatch, problem: str | None) -> None:
        keep_evidence = partial(self._keep_evidence, transaction, watch.name, None)
        self._alarms.judge(transaction, watch.conditions(transaction.now_s, problem), keep_evidence)

    def order(self, transaction: Transaction, request: ConfirmRequest) -> str | None:
        """Open the request's window, and return the picture from before it."""
        point = self._point(request.switch)
        point.watch.order(request, transaction.now_s, request.window_s(transaction.clock.now()))
        return self._keep_picture(transaction, point, "before")

    def accept(self, transaction: Transaction, request: AcceptRequest, handled: Handling) -> int:
        """How many alarms it ended."""
        point = self._point(request.switch)
        previous, ended = point.watch.expected, point.watch.accept(request.position, transaction.now_s)
        transaction.event(
            ExpectationEvent(
                kind="expectation",
                state="accepted",
                asset=point.name,
                position=request.position,
                previous=previous,
                quality=point.watch.report(transaction.now_s).quality,
                evidence=self._keep_picture(transaction, point, "accepted"),
                handled=handled,
            )
        )
        book = self._alarms.book
        alarms = [book.alarms[one.key] for one in ended if one.key in self._alarms.shown]
        open_ones = [alarm for alarm in alarms if alarm.active or not alarm.is_silenced]
        for alarm in open_ones:
            self._alarms.record(transaction, book.acknowledge(alarm), handled=handled)
        self._alarms.judge(transaction, ended, handled=handled)
        self.update(transaction, point.camera.name)
        return len(open_ones)

    def hear_contact(self, transaction: Transaction, topic: str, payload: bytes) -> None:
        for point in self._points.values():
            if (contact := point.watch.settings.contact) and contact.topic == topic:
                point.watch.hear_contact(read_contact(contact, payload), transaction.now_s)
                point.topic_contact.has_spoken = True

    def forget_contacts(self, transaction: Transaction) -> None:
        """They may change unheard while the broker is away."""
        for point in self._points.values():
            if point.watch.settings.contact:
                point.forget_contact(transaction.now_s)

    def watch_contacts(self, transaction: Transaction, *, broker_is_there: bool) -> None:
        for point in self._points.values():
            if point.watch.settings.contact:
                conditions = point.topic_contact.conditions(point.watch, broker_is_there, transaction.now_s)
                self._alarms.judge(transaction, conditions)

    def stop(self, transaction: Transaction) -> None:
        self._requests.abandon_all(transaction, "the daemon was stopped before it could answer")
        for point in self._points.values():
            point.watch.orders.clear()
        for camera, switches in self._cameras.items():
            switches.lose_sight("the daemon was stopped", transaction.now_s)
            self.update(transaction, camera)

    def _point(self, name: str) -> SwitchPoint:
        if name not in self._points:
            raise CommandRefusedError("this site has no such switch")
        return self._points[name]

    def _answer(self, transaction: Transaction, point: SwitchPoint, answer: Answer) -> None:
        request, report = answer.request, answer.report
        outcome: ConfirmOutcome = {
            "verdict": answer.verdict,
            "poles": list(answer.poles),
            "quality": report.quality,
            "reason": report.reason,
            "moved": answer.moved,
            "after": self._keep_picture(transaction, point, "after"),
        }
        if point.watch.has_contact:
            outcome["contact"] = point.watch.contact
        if answer.verdict == "invalid":
            outcome["quality"] = "invalid"
            outcome["reason"] = report.reason or "too few frames before the deadline"
        reply = self._requests.reply(transaction, request.request_id, {**report.indication(), **outcome})
        if answer.moved:
            transaction.event(
                OrderedMoveEvent(
                    kind="ordered_move",
                    state="confirmed",
                    asset=point.name,
                    request_id=request.request_id,
                    position=request.expect,
                    quality=report.quality,
                    before=reply["before"],
                    after=outcome["after"],
                )
            )
        elif answer.verdict in ("opened", "closed") and point.watch.expected != request.expect:
            key = f"{point.name}.unexpected_position"
            self._alarms.annotate(transaction, key, "answered", {"answered_by": request.request_id})

    def _keep_evidence(
        self, transaction: Transaction, camera: str, switch: str | None, alarm: Alarm
    ) -> str | None:
        look = self._looks.get(camera)
        if look and alarm.kind == "position_unconfirmed" and transaction.now_s - look.taken_s > LOST_S:
            return None  # `camera_lost` has that picture already
        return self._pictures.keep_look(transaction, look, switch, alarm.asset, alarm.key)

    def _keep_picture(self, transaction: Transaction, point: SwitchPoint, moment: str) -> str | None:
        look = self._looks.get(point.camera.name)
        return self._pictures.keep_look(transaction, look, point.name, point.name, f"{point.name}.{moment}")
