"""The chromium on PATH, kept off the network."""

import shutil
from contextlib import contextmanager

import pypdfium2
from playwright.sync_api import expect, sync_playwright

from support.servers import PATIENCE_S

OFF_THE_NETWORK = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
expect.set_options(timeout=PATIENCE_S * 1000)


@contextmanager
def launched():
    chromium = shutil.which("chromium")
    assert chromium, "chromium is not on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFF_THE_NETWORK)


@contextmanager
def watched_page(browser, url, **options):
    """It may not throw, break its policy, or ask anything of another machine."""
    context, faults = browser.new_context(viewport={"width": 1300, "height": 800}, **options), []
    context.set_default_timeout(PATIENCE_S * 1000)
    page, local = context.new_page(), ("file:", "data:", "blob:", "about:", "http://127.0.0.1:")
    page.on("pageerror", faults.append)
    page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
    page.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
    try:
        page.goto(url)
        yield page
    finally:
        context.close()
    assert faults == []


def pdf_text(pdf):
    return " ".join(sheet.get_textpage().get_text_range() for sheet in pypdfium2.PdfDocument(pdf))
