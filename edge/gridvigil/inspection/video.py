"""From a video file to one track for each thing in it."""

from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from gridvigil.adapters.cameras.recordings import Recording
from gridvigil.core.errors import UnreadableError
from gridvigil.core.pose import PoseLog
from gridvigil.core.sightings import LOOKS_PER_S, Sighting, Track
from gridvigil.inspection.gallery import Gallery
from gridvigil.inspection.inspector import Inspector
from gridvigil.inspection.outcome import Outcome, Stretch, VideoFacts
from gridvigil.inspection.parallel import in_order
from gridvigil.lines.tracking import MIN_LOOKS, CheckedPicture, Follower, Tracker
from gridvigil.vision.frame import Frame
from gridvigil.vision.photo import Photo


def inspect_video(
    path: Path, source: str, inspector: Inspector, gallery: Gallery, advanced: Callable[[float, float], None]
) -> Outcome:
    """`advanced` is told the seconds done and the seconds in all. It may raise, to stop."""
    recording, no_position = Recording(path), None
    try:
        poses = recording.poses()
    except UnreadableError as error:
        poses, no_position = PoseLog([]), str(error)

    def checked(timed: tuple[float, Frame]) -> CheckedPicture:
        video_s, frame = timed
        photo = Photo(
            frame.width,
            frame.height,
            lambda by: frame.pixels((-(-frame.width // by), -(-frame.height // by))),
        )
        return CheckedPicture(photo, inspector(photo), poses.at(video_s), video_s)

    tracks: list[Track] = []

    def finish(followers: Iterable[Follower], min_looks: int = MIN_LOOKS) -> None:
        for follower in followers:
            if best := follower.verdict(min_looks):
                tracks.append(follower.track(best))
                if tracks[-1].path and follower.best_look:
                    gallery.keep_defect(tracks[-1], follower.best_look, is_frame=True)
                    gallery.annotate(path, follower.best_look, is_frame=True)

    tracker, count, size = Tracker(source), 0, None
    timelines = {
        check: _Timeline(lambda look: gallery.annotate(path, look, True))
        for check in sorted(inspector.verdicts)
    }
    with closing(in_order(checked, recording.sharpest_frames(1 / LOOKS_PER_S), ahead=1)) as looks:
        for look in looks:
            count, size = count + 1, (look.photo.width, look.photo.height)
            for finding in look.findings:
                if finding.check in timelines:
                    timelines[finding.check].see(look.sighting(finding), look)
            things = [finding for finding in look.findings if finding.check not in timelines]
            finish(tracker.see(replace(look, findings=things)))
            advanced(look.video_s, recording.duration_s)
    finish(tracker.followers, min(MIN_LOOKS, count))
    route = {int(video_s): pose.aircraft for video_s, pose in poses.timed}
    stretches = tuple(stretch for timeline in timelines.values() for stretch in timeline.finish())
    facts = VideoFacts(recording.duration_s, count, stretches, tuple(route.values()), no_position)
    tracks.sort(key=lambda track: track.first_s)
    return Outcome(
        "error" if recording.damage else "ok", recording.damage, size, tracks=tuple(tracks), video=facts
    )


class _Timeline:
    """One check's verdicts as stretches. A label that lasts a single look starts none."""

    def __init__(self, keep_clear: Callable[[CheckedPicture], None]) -> None:
        self._keep_clear = keep_clear
        self._stretches: list[Stretch] = []
        self._best_look: CheckedPicture | None = None
        self._waiting: tuple[Sighting, CheckedPicture] | None = None

    def see(self, seen: Sighting, look: CheckedPicture) -> None:
        waiting, self._waiting = self._waiting, None
        if not self._stretches or self._stretches[-1].best.finding.label != seen.finding.label:
            if not waiting or waiting[0].finding.label != seen.finding.label:
                self._waiting = seen, look
                return
            self._start(*waiting)
        current = self._stretches[-1] = replace(self._stretches[-1], last_s=seen.video_s)
        if seen.finding.score > current.best.finding.score:
            self._stretches[-1], self._best_look = replace(current, best=seen), look

    def finish(self) -> list[Stretch]:
        if self._waiting and not self._stretches:
            self._start(*self._waiting)
        self._close()
        return self._stretches

    def _start(self, seen: Sighting, look: CheckedPicture) -> None:
        self._close()
        self._stretches.append(Stretch(seen, seen.video_s, seen.video_s))
        self._best_look = look

    def _close(self) -> None:
        if self._best_look and self._stretches[-1].best.finding.label == "clear":
            self._keep_clear(self._best_look)
