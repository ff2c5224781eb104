"""Who may use the page. It shows the yard and decides what counts as `good`, so others must be kept out."""

import hmac
import ipaddress
from urllib.parse import urlsplit

from flask import Flask, Response, abort, request

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:; media-src blob:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def is_loopback(host: str) -> bool:
    try:
        return host.lower() == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def guard(app: Flask, token: str | None) -> None:
    """The page's own files hold nothing of the site, so only /api/ asks for the token."""

    @app.before_request
    def admit() -> None:
        # Another site can point its own name at 127.0.0.1. It cannot know a token.
        if token is None and not is_loopback(urlsplit(request.host_url).hostname or ""):
            abort(403, "Open this page as localhost or 127.0.0.1.")
        if not request.path.startswith("/api/"):
            return
        foreign = request.origin is not None and urlsplit(request.origin).netloc != request.host
        if foreign or request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none"):
            abort(403, "Requests from other web pages are refused.")
        offered = request.headers.get("Authorization", "")
        if token is not None and not hmac.compare_digest(offered.encode(), f"Bearer {token}".encode()):
            abort(401, "The token is missing or wrong. Open the whole link that gridvigil setup printed.")

    @app.after_request
    def confine(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response
