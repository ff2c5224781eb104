"""Which TLS servers are trusted, and what to do about one that is not."""

import ssl
from pathlib import Path

_CHECK_THE_CLOCK = "check its dates, and this box's clock"
_NAME_THE_AUTHORITY = "set ca_file to the authority that signed it"
_USE_ITS_NAME = "connect by a name or address that its subjectAltName lists"
_ADVICE = {
    **dict.fromkeys((9, 10), _CHECK_THE_CLOCK),
    **dict.fromkeys((2, 18, 19, 20, 21), _NAME_THE_AUTHORITY),
    **dict.fromkeys((62, 64), _USE_ITS_NAME),
}
"""By OpenSSL's X509_V_ERR number."""


def trusting(ca_file: Path | None) -> ssl.SSLContext:
    """The system's authorities, or only those in `ca_file`. Raises OSError."""
    context = ssl.create_default_context(cafile=ca_file)
    # From 3.13, Python asks for extensions that `openssl req -x509` leaves out. Signature, dates and
    # name are verified either way.
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    return context


def why_untrusted(error: ssl.SSLCertVerificationError) -> str:
    cause = f"its certificate is not trusted ({error.reason}, {error.verify_message})"
    return ": ".join(filter(None, (cause, _ADVICE.get(error.verify_code))))
