"""The site's switches and what acts on them: looks, commands, contacts and the passing of time."""

import time
from collections import defaultdict
from collections.abc import Iterable

from gridvigil.adapters.scada.mqtt import Listener
from gridvigil.adapters.storage.store import Payload
from gridvigil.core.site import Camera, Site
from gridvigil.daemon.alarm_handling import AlarmHandling
from gridvigil.daemon.commands import Commands
from gridvigil.daemon.evidence.pictures import EvidencePictures
from gridvigil.daemon.journal import Journal
from gridvigil.daemon.links.hub import Links
from gridvigil.daemon.switch_point import SwitchPoint
from gridvigil.lines.towers import TowerList
from gridvigil.switches.state.contacts import read_contact
from gridvigil.switches.state.interlock_watch import InterlockWatch


class Station:
    def __init__(
        self, site: Site, journal: Journal, pictures: EvidencePictures, towers: TowerList | None
    ) -> None:
        self.journal, self.pictures, self.towers = journal, pictures, towers
        self._site = site
        self._command_prefix = f"{site.topic_prefix}cmd/"
        with journal.transaction():
            self._points = {
                switch.name: SwitchPoint(switch, journal, pictures, takes_orders=site.mqtt.commands)
                for switch in site.switches
            }
            self.links = Links(site, journal, {name: point.watch for name, point in self._points.items()})
            self._interlocks: dict[str, list[InterlockWatch]] = defaultdict(list)
            for pair in site.approved_interlocks:
                names = pair.earthing_switch, pair.disconnector
                interlock = InterlockWatch(pair, *(self._points[name].watch.state for name in names))
                for name in names:
                    self._interlocks[name].append(interlock)
            self._commands = Commands(journal, self._points, AlarmHandling(site, journal))
            for name in journal.store.shelf("switch").keys() - self._points.keys():
                journal.withdraw("switch", name)
            self.update(self._points.values(), time.monotonic())

    def points_of(self, camera: Camera) -> list[SwitchPoint]:
        return [self._points[switch.name] for switch in camera.switches]

    def update(self, points: Iterable[SwitchPoint], now_s: float, *, republish: bool = False) -> None:
        """Call it inside a journal transaction."""
        for point in points:
            answers = point.watch.answers(now_s)
            point.update(now_s, republish=republish)
            for answer in answers:
                self._commands.answer(point, answer)
            for interlock in self._interlocks.get(point.name, ()):
                self.journal.judge(interlock.conditions(now_s), point.keep_picture)

    def obey(self, verb: str, payload: bytes) -> Payload:
        with self.journal.transaction():
            return self._commands.hear_local(verb, payload)

    def listener(self) -> Listener:
        topics = {switch.contact.topic for switch in self._site.switches if switch.contact}
        commands = {f"{self._command_prefix}+"} if self._site.mqtt.commands else set()
        return Listener(topics | commands, self._hear, self._forget_contacts)

    def stop(self) -> None:
        with self.journal.transaction(last=True):
            now_s = time.monotonic()
            self._commands.abandon("the daemon was stopped before it could answer")
            for point in self._points.values():
                point.watch.lose_sight("the daemon was stopped", now_s)
            self.update(self._points.values(), now_s)

    def _hear(self, topic: str, payload: bytes, retained: bool) -> None:
        with self.journal.transaction():
            now_s = time.monotonic()
            if self._site.mqtt.commands and topic.startswith(self._command_prefix) and payload:
                self._commands.hear(topic.removeprefix(self._command_prefix), payload, retained, now_s)
            for point in self._points.values():
                if (contact := point.watch.settings.contact) and contact.topic == topic:
                    point.watch.hear_contact(read_contact(contact, payload), now_s)

    def _forget_contacts(self) -> None:
        """They may change unheard while the broker is away."""
        with self.journal.transaction():
            for point in self._points.values():
                if point.watch.settings.contact:
                    point.watch.hear_contact(None, time.monotonic())
