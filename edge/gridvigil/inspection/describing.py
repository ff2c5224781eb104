"""Results in the words and JSON that users get: the same in `--json`, the report and an alarm."""

import math
from typing import Any

from gridvigil.core.findings import Finding
from gridvigil.core.pose import Pose
from gridvigil.core.sightings import Sighting, Track, defect_kind
from gridvigil.inspection.outcome import Outcome, VideoFacts
from gridvigil.lines.joining import Defect, Joiner
from gridvigil.lines.locating import Location, direction, locate
from gridvigil.lines.towers import TowerList

Json = dict[str, Any]
_SCENES = ("none", "unclear", "clear")


def printable(text: str) -> str:
    """A file's name may hold bytes of another encoding, and control characters."""
    decoded = text.encode(errors="surrogateescape").decode(errors="backslashreplace")
    return "".join(char if char.isprintable() or char == "\u3000" else ascii(char)[1:-1] for char in decoded)


def finding_title(finding: Finding) -> str:
    words = " ".join(dict.fromkeys((finding.check, finding.label)))
    detail = (finding.defect or finding.reason or "").replace("_", " ")
    return f"{words} ({detail})" if detail else words


def title(finding: Json) -> str:
    words = " ".join(dict.fromkeys((finding["check"], finding["label"])))
    detail = (finding.get("defect") or finding.get("reason") or "").replace("_", " ")
    return f"{words} ({detail})" if detail else words


def place_in_words(place: Json) -> str:
    if not (location := place.get("location")):
        return "no position"
    near = "seen from" if location["method"] == "aircraft" else "at"
    words = f"{near} {location['latitude']:.6f}, {location['longitude']:.6f} ±{location['uncertainty_m']} m"
    towers = " or ".join(place[key] for key in ("tower", "or_tower") if key in place)
    return f"tower {towers}, {words}" if towers else words


def place_json(seen: Sighting, location: Location | None, towers: TowerList | None) -> Json:
    """The estimate, the aircraft and the laser's target are three different places."""
    fields: Json = {"location": location.as_json()} if location else {}
    if location and towers:
        fields |= towers.match(location.position, location.uncertainty_m).as_json()
    if (along := direction(seen)) is not None:
        fields["bearing_deg"] = round(math.degrees(math.atan2(along[0], along[1])), 1)
    return fields | _pose_json(seen.pose)


def file_json(file: str, outcome: Outcome, towers: TowerList | None) -> Json:
    fields: Json = {"file": file, "status": outcome.status}
    if outcome.reason:
        fields["reason"] = outcome.reason
    if outcome.size:
        fields["width"], fields["height"] = outcome.size
    if outcome.video:
        return fields | _video_json(outcome.video, outcome.tracks, towers)
    places = {t.best.finding: place_json(t.best, locate(t.path), towers) for t in outcome.tracks}
    fields["findings"] = [finding.as_json() | places.get(finding, {}) for finding in outcome.findings]
    return fields | ({"taken": outcome.taken} if outcome.taken else {}) | _pose_json(outcome.pose)


def _pose_json(pose: Pose | None) -> Json:
    if not pose:
        return {}
    fields: Json = {"aircraft": pose.aircraft.as_json()}
    if laser := pose.laser_target:
        aim = {"bearing_deg": round(pose.aircraft.bearing_deg(laser), 1), "range_m": pose.laser_range_m}
        fields["laser_target"] = laser.as_json() | aim
    if pose.yaw_deg is not None and pose.pitch_deg is not None:
        fields["camera"] = {"yaw_deg": round(pose.yaw_deg, 1), "pitch_deg": round(pose.pitch_deg, 1)}
    return fields


def _video_json(video: VideoFacts, tracks: tuple[Track, ...], towers: TowerList | None) -> Json:
    joiner = Joiner()
    joined = joiner.add(track for track in tracks if defect_kind(track.best.finding))
    defects = joiner.settled([defect for track, defect in joined if defect.id == track.id])
    findings = [_defect_in_video(defect, towers) for defect in defects]
    findings += [
        _timed(track.best, track.first_s, track.last_s) | {"looks": track.looks}
        for track in tracks
        if not defect_kind(track.best.finding)
    ]
    timeline = [_timed(stretch.best, stretch.first_s, stretch.last_s) for stretch in video.stretches]
    # A marked switch is as the video left it; the scene is the best that the video got.
    findings += [entry for entry in timeline if entry["check"] == "switch"][-1:]
    if scenes := [entry for entry in timeline if entry["check"] == "scene"]:
        findings.append(max(scenes, key=lambda entry: (_SCENES.index(entry["label"]), entry["score"])))
    fields = {
        "findings": findings,
        "duration_s": round(video.duration_s, 2),
        "looks": video.looks,
        "timeline": timeline,
    }
    return fields | ({"no_position": video.no_position} if video.no_position else {})


def _defect_in_video(defect: Defect, towers: TowerList | None) -> Json:
    best, tracks = defect.best.best, defect.tracks.values()
    timed = _timed(best, min(track.first_s for track in tracks), max(track.last_s for track in tracks))
    return timed | {"looks": defect.looks} | place_json(best, defect.location, towers)


def _timed(best: Sighting, first_s: float, last_s: float) -> Json:
    times = {"time_s": best.video_s, "first_s": first_s, "last_s": last_s}
    return best.finding.as_json() | {key: round(seconds, 2) for key, seconds in times.items()}
