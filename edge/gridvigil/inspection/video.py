"""From a video file to one track for each thing in it."""

from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from gridvigil.adapters.cameras.recordings import Recording
from gridvigil.core.errors import UnreadableError
from gridvigil.core.findings import Finding
from gridvigil.core.pose import PoseLog
from gridvigil.core.sightings import LOOKS_PER_S, Sighting, Track
from gridvigil.inspection.candidates import findings_and_candidates
from gridvigil.inspection.gallery import Gallery
from gridvigil.inspection.inspector import Inspector
from gridvigil.inspection.outcome import Outcome, Stretch, VideoFacts
from gridvigil.inspection.parallel import in_order
from gridvigil.lines.tracking import MIN_LOOKS, CheckedPicture, Follower, Tracker
from gridvigil.lines.trails import NEAR_S, SAME_THING, overlap, trail_of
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

    def checked(timed: tuple[float, Frame]) -> tuple[CheckedPicture, list[Finding]]:
        video_s, frame = timed
        photo = Photo(
            frame.width,
            frame.height,
            lambda by: frame.pixels((-(-frame.width // by), -(-frame.height // by))),
        )
        findings, candidates = findings_and_candidates(inspector, photo)
        return CheckedPicture(photo, findings, poses.at(video_s), video_s), candidates

    # Candidates are followed apart, so that they cast no vote on what is a defect.
    things = _Following(source, gallery, lambda look: gallery.annotate(path, look, is_frame=True))
    doubts = _Following(f"{source} candidates", gallery, lambda look: None)
    count, size = 0, None
    timelines = {
        check: _Timeline(lambda look: gallery.annotate(path, look, True))
        for check in sorted(inspector.verdicts)
    }
    with closing(in_order(checked, recording.sharpest_frames(1 / LOOKS_PER_S), ahead=1)) as looks:
        for look, candidates in looks:
            count, size = count + 1, (look.photo.width, look.photo.height)
            for finding in look.findings:
                if finding.check in timelines:
                    timelines[finding.check].see(look.sighting(finding), look)
            things.see(replace(look, findings=[f for f in look.findings if f.check not in timelines]))
            doubts.see(replace(look, findings=candidates))
            advanced(look.video_s, recording.duration_s)
    tracks, doubted = (following.finish(min(MIN_LOOKS, count)) for following in (things, doubts))
    route = {int(video_s): pose.aircraft for video_s, pose in poses.timed}
    stretches = tuple(stretch for timeline in timelines.values() for stretch in timeline.finish())
    facts = VideoFacts(recording.duration_s, count, stretches, tuple(route.values()), no_position)
    defects = [track for track in tracks if track.path]
    return Outcome(
        "error" if recording.damage else "ok",
        recording.damage,
        size,
        tracks=tuple(tracks),
        video=facts,
        candidates=tuple(replace(track, source=source) for track in doubted if not _is_among(track, defects)),
    )


def _is_among(track: Track, others: Iterable[Track]) -> bool:
    """A defect is often a mere candidate in some of its frames."""
    return any(
        other.best.finding.check == track.best.finding.check
        and overlap(trail_of(track), trail_of(other)) >= SAME_THING
        for other in others
        if other.first_s - NEAR_S <= track.last_s and track.first_s <= other.last_s + NEAR_S
    )


class _Following:
    """Follows things through the looks, and keeps each defect's pictures once it is out of view."""

    def __init__(self, source: str, gallery: Gallery, annotate: Callable[[CheckedPicture], None]) -> None:
        self._tracker, self._gallery, self._annotate = Tracker(source), gallery, annotate
        self._tracks: list[Track] = []

    def see(self, look: CheckedPicture) -> None:
        self._keep(self._tracker.see(look), MIN_LOOKS)

    def finish(self, min_looks: int) -> list[Track]:
        self._keep(self._tracker.followers, min_looks)
        return sorted(self._tracks, key=lambda track: track.first_s)

    def _keep(self, followers: Iterable[Follower], min_looks: int) -> None:
        for follower in followers:
            if best := follower.verdict(min_looks):
                self._tracks.append(track := follower.track(best))
                if track.path and follower.best_look:
                    self._gallery.keep_defect(track, follower.best_look, is_frame=True)
                    self._annotate(follower.best_look)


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
