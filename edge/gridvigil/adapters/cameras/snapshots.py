"""A camera that is asked for one picture at a time over HTTP."""

import logging
import ssl
import threading
import time
from collections.abc import Generator
from functools import partial

import httpx

from gridvigil.adapters.authorities import trusting
from gridvigil.adapters.cameras.decoding import MAX_FRAME_PIXELS
from gridvigil.adapters.cameras.feed import CameraError, Capture, Chunk, LoginError
from gridvigil.adapters.cameras.timing import MAX_LAG_S, MAX_STATED_AGE_S, STATED_OLD, ServerClock, http_date
from gridvigil.adapters.media.photos import decode_photo
from gridvigil.core.errors import ConfigurationError, UnreadableError
from gridvigil.core.site import Camera
from gridvigil.vision.frame import Frame
from gridvigil.vision.photo import Photo

MAX_SNAPSHOT_BYTES = 32_000_000
FROZEN_S = 2.5

# It logs each URL, and some cameras take their password in the query.
logging.getLogger("httpx").setLevel(logging.WARNING)


def trust(camera: Camera) -> ssl.SSLContext:
    try:
        return trusting(camera.ca_file)
    except OSError as error:
        raise ConfigurationError(f"ca_file: {camera.ca_file} cannot be used: {error.strerror}") from None


def read_snapshots(camera: Camera, stop: threading.Event) -> Generator[Chunk | str, None, None]:
    with httpx.Client(verify=trust(camera), timeout=camera.snapshot_timeout_s, trust_env=False) as client:
        previous: tuple[bytes, str | None] | None = None
        advanced_s = 0.0
        while True:
            asked_s = time.monotonic()
            data, headers = _fetch(client, camera)
            modified, cached_s = headers.get("Last-Modified"), _cached_s(headers)
            if cached_s > MAX_LAG_S:
                yield "the snapshot is an old one from a cache, by its Age header: ask the camera itself"
            elif camera.trust_clock and _stated_age_s(headers) > MAX_STATED_AGE_S:
                yield STATED_OLD
            # With the same date too, the same bytes need not wait for the test of sensor noise.
            elif modified is None or (data, modified) != previous:
                previous, advanced_s, taken_s = (data, modified), asked_s, asked_s - cached_s
                yield Chunk(taken_s, True, len(data), partial(_decode, _open(data), taken_s))
            elif asked_s - advanced_s > FROZEN_S:
                yield "the snapshot is frozen"
            if stop.wait(asked_s + 1 / camera.looks_per_s - time.monotonic()):
                return


def _cached_s(headers: httpx.Headers) -> int:
    ages = headers.get_list("Age", split_commas=True)
    return max((int(age[:12]) for age in ages if age.isascii() and age.isdigit()), default=0)


def _stated_age_s(headers: httpx.Headers) -> float:
    modified = http_date(headers.get("Last-Modified"))
    return (ServerClock.of(headers.get("Date")).age_s(modified) or 0.0) if modified else 0.0


def _fetch(client: httpx.Client, camera: Camera) -> tuple[bytes, httpx.Headers]:
    give_up_s = time.monotonic() + camera.snapshot_timeout_s
    too_slow = (
        f"no whole snapshot in {camera.snapshot_timeout_s:g} s: for a slow camera, raise snapshot_timeout_s"
    )
    try:
        with client.stream("GET", camera.source, headers={"Cache-Control": "no-cache"}) as response:
            if response.status_code == httpx.codes.UNAUTHORIZED and camera.username and client.auth is None:
                digest = "digest" in response.headers.get("WWW-Authenticate", "").lower()
                client.auth = (httpx.DigestAuth if digest else httpx.BasicAuth)(
                    camera.username, camera.plain_password
                )
                return _fetch(client, camera)
            if response.status_code == httpx.codes.UNAUTHORIZED:
                raise LoginError
            if response.status_code != httpx.codes.OK:
                raise CameraError(
                    f"HTTP {response.status_code} {httpx.codes.get_reason_phrase(response.status_code)}"
                )
            return _body(response, give_up_s), response.headers
    except httpx.ConnectError as error:
        raise CameraError(str(error)) from None
    except httpx.ConnectTimeout:
        raise CameraError("no answer in time") from None
    except httpx.TimeoutException:
        raise CameraError(too_slow) from None
    except httpx.HTTPError as error:
        raise CameraError(f"the answer is broken ({type(error).__name__})") from None


def _body(response: httpx.Response, give_up_s: float) -> bytes:
    if response.headers.get("Content-Type", "").startswith(("multipart/", "video/")):
        raise CameraError("it is a stream, not a snapshot: give the camera's snapshot or RTSP address")
    data = bytearray()
    for part in response.iter_bytes():
        data += part
        if len(data) > MAX_SNAPSHOT_BYTES:
            raise CameraError(f"the snapshot is over the limit of {MAX_SNAPSHOT_BYTES // 10**6} MB")
        if time.monotonic() > give_up_s:
            raise httpx.ReadTimeout("it trickles")
    return bytes(data)


def _open(data: bytes) -> Photo:
    try:
        photo = decode_photo(data)
    except UnreadableError as error:
        raise CameraError(str(error)) from None
    if photo.width * photo.height > MAX_FRAME_PIXELS:
        raise CameraError(f"the picture is over the limit of {MAX_FRAME_PIXELS // 10**6} megapixels")
    return photo


def _decode(photo: Photo, taken_s: float) -> Capture | None:
    try:
        return Capture(taken_s, partial(Frame.of, photo.pixels()))
    except UnreadableError:
        return None
