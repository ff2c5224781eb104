"""A kept picture or clip, as the answer to `cmd/evidence`."""

import base64
import hashlib
import re
from datetime import datetime
from typing import get_args

from gridvigil.adapters.media.photos import decode_photo, encode_jpeg
from gridvigil.adapters.scada.payloads import EvidenceFile
from gridvigil.adapters.storage.evidence import read_evidence
from gridvigil.core.alarm_kinds import Kind
from gridvigil.core.errors import UnreadableError
from gridvigil.core.requests import CommandRefusedError
from gridvigil.core.site import Site
from gridvigil.core.utc import utc_text

_SUBJECTS = "|".join((*get_args(Kind), "before", "after", "accepted", "move"))
_NAME = re.compile(rf"evidence/\d+-(?P<time>\d{{8}}T\d{{6}}Z)-(?P<asset>.*?)(\.({_SUBJECTS})\b.*)?\.\w+")


def evidence_file(site: Site, name: str, max_bytes: int) -> EvidenceFile:
    content, parts = read_evidence(site.state_dir, name), _NAME.fullmatch(name)
    if content is None or parts is None:
        raise CommandRefusedError("there is no such evidence, or the quota has dropped it")
    is_clip, is_too_large = name.endswith(".mp4"), len(content) > max_bytes
    if is_too_large and is_clip:
        raise CommandRefusedError(f"the clip has {len(content)} bytes, and only {max_bytes} can be sent")
    if is_too_large:
        content = _shrunk(content, max_bytes)
    return {
        "state": "done",
        "evidence": name,
        "site": site.site,
        "asset": parts["asset"],
        "taken_at": utc_text(datetime.fromisoformat(parts["time"])),
        "content_type": "video/mp4" if is_clip else "image/jpeg",
        "shrunk": is_too_large,
        "sha256": hashlib.sha256(content).hexdigest(),
        "data": base64.b64encode(content).decode(),
    }


def _shrunk(jpeg: bytes, max_bytes: int) -> bytes:
    try:
        photo = decode_photo(jpeg)
        for reduction, quality in ((1, 60), (2, 75), (2, 45), (4, 60), (8, 50)):
            if len(smaller := encode_jpeg(photo.pixels(reduction), quality)) <= max_bytes:
                return smaller
    except UnreadableError as error:
        raise CommandRefusedError(f"the picture is damaged: {error}") from None
    raise CommandRefusedError(f"the picture does not fit into {max_bytes} bytes")
