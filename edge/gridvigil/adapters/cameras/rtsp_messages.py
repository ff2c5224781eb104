"""What an RTSP server says, and the login that it is given (RFC 2326, 4566 and 7616)."""

import hashlib
import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from email.message import Message
from http.client import HTTPException, parse_headers
from io import BufferedIOBase
from urllib.error import URLError
from urllib.request import (
    HTTPDigestAuthHandler,
    HTTPPasswordMgrWithDefaultRealm,
    Request,
    parse_http_list,
    parse_keqv_list,
)

from gridvigil.adapters.cameras.feed import CameraError
from gridvigil.core.site import Camera

MAX_BODY_BYTES = 100_000
_HASHES = {"MD5": "md5", "SHA": "sha1", "SHA-256": "sha256"}
_CODECS = {"H264": "h264", "H265": "hevc"}


@dataclass(frozen=True)
class Answer:
    status: int
    headers: Message
    body: bytes

    def header(self, name: str) -> str:
        return next(iter(self.headers_named(name)), "")

    def headers_named(self, name: str) -> list[str]:
        """Each on one line, as parts of them are sent back."""
        return [" ".join(str(value).split()) for value in self.headers.get_all(name, [])]


def read_answer(link: BufferedIOBase, start: bytes = b"") -> Answer:
    """`start` is what has been read of it already. A request from the server has status 0."""
    # Some end a body with a spare line end.
    line = (start + link.readline(2048)).strip() or link.readline(2048)
    if first := re.match(rb"RTSP/\S+ +(\d{3})|[A-Z_]+ \S+ RTSP/", line):
        with suppress(HTTPException, ValueError):
            headers = parse_headers(link)
            body = link.read(min(abs(int(headers.get("Content-Length", 0))), MAX_BODY_BYTES))
            return Answer(int(first[1] or 0), headers, body)
    raise CameraError("its answer is not RTSP: check the port" if line else "it hangs up without an answer")


@dataclass(frozen=True)
class VideoTrack:
    url: str
    session_url: str
    payload_type: int
    codec: str | None
    """FFmpeg's name for it; None for those that `rtp.py` does not unpack."""
    parameter_sets: tuple[bytes, ...]


def video_track(description: Answer, source: str) -> VideoTrack:
    """The first video in an answer to DESCRIBE."""
    session, *media = re.split(r"(?m)^m=", description.body.decode(errors="replace"))
    base = description.header("Content-Base") or description.header("Content-Location") or source
    session_url = control if "://" in (control := _attribute(session, "control:")) else base
    for section in media:
        if video := re.match(r"video \S+ \S+ ([0-9]{1,3})", section):
            options = _attribute(section, f"fmtp:{video[1]}", "[^\r\n]*")
            encoding = _attribute(section, f"rtpmap:{video[1]}").partition("/")[0].upper()
            is_reordered = re.search(r"sprop-max-don-diff=[1-9]|packetization-mode=2", options)
            return VideoTrack(
                _track_url(session_url, _attribute(section, "control:")),
                session_url,
                int(video[1]),
                None if is_reordered else _CODECS.get(encoding),
                _parameter_sets(options),
            )
    raise CameraError("it holds no video")


def _attribute(section: str, name: str, value: str = r"\S*") -> str:
    found = re.search(rf"(?m)^a={name}[ \t]*({value})", section)
    return found[1] if found else ""


def _track_url(session_url: str, control: str) -> str:
    if control in ("", "*"):
        return session_url
    return control if "://" in control else f"{session_url.removesuffix('/')}/{control}"


def _parameter_sets(options: str) -> tuple[bytes, ...]:
    listed = dict(re.findall(r"sprop-(vps|sps|pps|parameter-sets)=([A-Za-z0-9+/=,]+)", options))
    texts = ",".join(listed.get(kind, "") for kind in ("vps", "sps", "pps", "parameter-sets")).split(",")
    try:
        return tuple(b64decode(text + "==") for text in texts if text)
    except ValueError:  # the stream repeats them
        return ()


class _Digest(HTTPDigestAuthHandler):
    def get_algorithm_impls(self, algorithm: str) -> tuple[Callable[[str], str], Callable[[str, str], str]]:
        """Before Python 3.14, urllib does not know SHA-256."""
        name = _HASHES[algorithm]

        def hashed(text: str) -> str:
            return hashlib.new(name, text.encode()).hexdigest()

        return hashed, lambda secret, data: hashed(f"{secret}:{data}")


class Login:
    """One for each connection: a Digest login counts its requests."""

    def __init__(self, camera: Camera) -> None:
        self._username, self._password = camera.username or "", camera.plain_password
        self._source = camera.source
        logins = HTTPPasswordMgrWithDefaultRealm()
        logins.add_password(None, self._source, self._username, self._password)
        self._digest = _Digest(logins)

    def authorization(self, method: str, url: str, challenges: Sequence[str]) -> str:
        """By the first Digest offer that names a known algorithm, or else Basic."""
        request = Request(self._source, method=method)
        request.selector = url  # RTSP signs the whole URL
        offers = [(scheme.lower(), rest) for scheme, _, rest in (each.partition(" ") for each in challenges)]
        for fields in (rest for scheme, rest in offers if scheme == "digest"):
            with suppress(LookupError, URLError, ValueError):
                named = parse_keqv_list([field for field in parse_http_list(fields) if field])
                named["algorithm"] = named.get("algorithm", "MD5").upper()
                if proof := self._digest.get_authorization(request, named):
                    return f"Digest {proof}"
        if "basic" not in dict(offers):
            raise CameraError("it offers no Basic, MD5 or SHA-256 login: change that in the camera")
        return f"Basic {b64encode(f'{self._username}:{self._password}'.encode()).decode()}"
