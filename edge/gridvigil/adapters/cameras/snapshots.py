"""A camera that is asked for one picture at a time over HTTP."""

import logging
import ssl
import threading
import time
from collections.abc import Generator
from functools import partial

import httpx

from gridvigil.adapters.cameras.decoding import MAX_FRAME_PIXELS
from gridvigil.adapters.cameras.feed import CameraError, Capture, Chunk, LoginError
from gridvigil.adapters.media.photos import decode_photo
from gridvigil.core.errors import ConfigurationError, UnreadableError
from gridvigil.core.site import Camera
from gridvigil.vision.frame import Frame
from gridvigil.vision.photo import Photo

TIMEOUT_S = 3.0
MAX_SNAPSHOT_BYTES = 32_000_000
FROZEN_S = 2.5

# It logs each URL, and some cameras take their password in the query.
logging.getLogger("httpx").setLevel(logging.WARNING)


def trust(camera: Camera) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=camera.ca_file)
    except OSError as error:
        raise ConfigurationError(f"ca_file: {camera.ca_file} cannot be used: {error.strerror}") from None


def read_snapshots(camera: Camera, stop: threading.Event) -> Generator[Chunk | str, None, None]:
    with httpx.Client(verify=trust(camera), timeout=TIMEOUT_S, trust_env=False) as client:
        previous: tuple[bytes, str | None] | None = None
        advanced_s = 0.0
        while True:
            asked_s = time.monotonic()
            data, modified = _fetch(client, camera)
            # The same bytes may be a still yard. The same date too is the server's word that they are old.
            if modified is None or (data, modified) != previous:
                previous, advanced_s = (data, modified), asked_s
                yield Chunk(asked_s, True, len(data), partial(_decode, _open(data), asked_s))
            elif asked_s - advanced_s > FROZEN_S:
                yield "the snapshot is frozen"
            if stop.wait(asked_s + 1 / camera.looks_per_s - time.monotonic()):
                return


def _fetch(client: httpx.Client, camera: Camera) -> tuple[bytes, str | None]:
    give_up_s = time.monotonic() + TIMEOUT_S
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
            data = bytearray()
            for part in response.iter_bytes():
                data += part
                if len(data) > MAX_SNAPSHOT_BYTES or time.monotonic() > give_up_s:
                    raise CameraError("the answer does not end: is it a stream, not a snapshot?")
            return bytes(data), response.headers.get("Last-Modified")
    except httpx.ConnectError as error:
        raise CameraError(str(error)) from None
    except httpx.TimeoutException:
        raise CameraError("no answer in time") from None
    except httpx.HTTPError as error:
        raise CameraError(f"the answer is broken ({type(error).__name__})") from None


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
