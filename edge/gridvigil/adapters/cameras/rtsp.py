"""RTSP cameras, over TCP."""

import os
import re
import socket
import threading
from base64 import b64encode
from collections.abc import Generator, Sequence
from contextlib import suppress
from http import HTTPStatus
from http.client import HTTPException, parse_headers
from io import BufferedIOBase
from itertools import count
from urllib.error import URLError
from urllib.parse import quote, urlsplit
from urllib.request import (
    HTTPDigestAuthHandler,
    HTTPPasswordMgrWithDefaultRealm,
    Request,
    parse_http_list,
    parse_keqv_list,
)

from gridvigil.adapters.cameras.feed import CameraError, Chunk, LoginError
from gridvigil.adapters.cameras.snapshots import trust
from gridvigil.adapters.cameras.video import live_chunks, opened
from gridvigil.core.site import Camera

READ_TIMEOUT_S = 3.0
_MAX_BODY_BYTES = 100_000


def read_rtsp(camera: Camera, _: threading.Event) -> Generator[Chunk, None, None]:
    _refuse_redirect(camera)
    login = (
        f"{quote(camera.username, safe='')}:{quote(camera.plain_password, safe='')}@"
        if camera.username
        else ""
    )
    options = {
        "rtsp_transport": "tcp",  # UDP loses packets, and a frame with it
        "allowed_media_types": "video",
        "timeout": str(round(READ_TIMEOUT_S * 1e6)),
        "fpsprobesize": "0",
        "analyzeduration": "100000",
        "tls_verify": "1",
    } | ({"ca_file": str(camera.ca_file)} if camera.ca_file else {})
    if camera.scheme == "rtsps":
        os.environ["no_proxy"] = "*"  # the only way to keep FFmpeg's TLS from following http_proxy
    with opened(camera.source.replace("://", f"://{login}", 1), "rtsp", options) as container:
        yield from live_chunks(container)


def _refuse_redirect(camera: Camera) -> None:
    """FFmpeg would follow one to any host, and has no option against it.

    So the two requests whose redirects it follows are made here first, with the login.
    """
    url, secure = urlsplit(camera.source), camera.scheme == "rtsps"
    try:
        address = url.hostname, url.port or (322 if secure else 554)
        with (
            socket.create_connection(address, READ_TIMEOUT_S) as plain,
            trust(camera).wrap_socket(plain, server_hostname=url.hostname) if secure else plain as link,
            link.makefile("rb") as answers,
        ):
            numbers = count(1)

            def ask(method: str, *headers: str) -> tuple[int, list[str]]:
                lines = [f"{method} {camera.source} RTSP/1.0", f"CSeq: {next(numbers)}", *headers]
                link.sendall("\r\n".join([*lines, "Accept: application/sdp", "", ""]).encode())
                return read_answer(answers)

            for method in ("OPTIONS", "DESCRIBE"):
                status, challenges = ask(method)
                if status == HTTPStatus.UNAUTHORIZED and camera.username:
                    status, _ = ask(method, f"Authorization: {authorization(camera, method, challenges)}")
                if status == HTTPStatus.UNAUTHORIZED:
                    raise LoginError
                if 300 <= status < 400:
                    raise CameraError("it redirects to another address: give that one as the source")
    except OSError as error:
        raise CameraError(error.strerror or "no answer in time") from None


def read_answer(answers: BufferedIOBase) -> tuple[int, list[str]]:
    """Its status, and the ways of logging in that it offers."""
    line = answers.readline(256).strip() or answers.readline(256)  # some end a body with a spare line end
    try:
        if status := re.match(rb"RTSP/\S+ +(\d{3})", line):
            headers = parse_headers(answers)
            answers.read(min(abs(int(headers.get("Content-Length", 0))), _MAX_BODY_BYTES))
            offers = headers.get_all("WWW-Authenticate", [])  # unfolded below, as parts of them are sent back
            return int(status[1]), [" ".join(str(each).split()) for each in offers]
    except (HTTPException, ValueError):
        pass
    raise CameraError("its answer is not RTSP: check the port" if line else "it hangs up without an answer")


def authorization(camera: Camera, method: str, challenges: Sequence[str]) -> str:
    """Digest where it is offered, as FFmpeg chooses."""
    request = Request(camera.source, method=method)
    request.selector = camera.source  # RTSP signs the whole URL
    logins = HTTPPasswordMgrWithDefaultRealm()
    logins.add_password(None, camera.source, camera.username or "", camera.plain_password)
    digest = HTTPDigestAuthHandler(logins)
    offers = [(scheme.lower(), rest) for scheme, _, rest in (each.partition(" ") for each in challenges)]
    for fields in (rest for scheme, rest in offers if scheme == "digest"):
        with suppress(IndexError, URLError, ValueError):  # another offer may name an algorithm that we know
            named = parse_keqv_list([field for field in parse_http_list(fields) if field])
            if proof := digest.get_authorization(
                request, named | {"algorithm": named.get("algorithm", "MD5").upper()}
            ):
                return f"Digest {proof}"
    if "basic" not in dict(offers):
        raise CameraError("it offers neither Basic nor MD5 Digest login: change that in the camera")
    return f"Basic {b64encode(f'{camera.username}:{camera.plain_password}'.encode()).decode()}"
