"""How long a reviewer waits for the next picture, in Chromium, on a card of 10,000 photos.

The photos that are gone through are real ones of 24 MP, from the dampers' training split. The rest of the
card is tiny pictures, every twentieth with a finding. A stand-in for the models marks each finding, since
only the review is timed: from the key to the first frame that shows the next picture, which for a
finding is its kept close-up, and to the first that shows it from the original.
"""

import argparse
import contextlib
import io
import re
import statistics
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from playwright.sync_api import expect

from gridvigil.adapters.media.photos import encode_jpeg, read_photo
from gridvigil.cli.inspect_output import Output
from gridvigil.core.findings import Finding
from gridvigil.inspection.card_run import CardRun
from gridvigil.inspection.inspector import Inspector
from gridvigil_export.preparing.labels import read_coco
from support.chromium import launched, watched_page
from support.paths import DATA
from support.reviewing import served

TIMED_KEY = """(key) => {
  const { dataset } = document.getElementById("viewer"), before = dataset.shown, start = performance.now();
  const until = (stage) => new Promise(function look(resolve) {
    const isThere = dataset[stage] && dataset[stage] !== before;
    if (isThere) requestAnimationFrame(() => resolve(performance.now() - start));
    else setTimeout(look, 2, resolve);
  });
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: "", bubbles: true }));
  return Promise.all([until("shown"), until("original")]);
}"""


def stand_in(photo):
    if photo.width == 48:
        return []
    x, y, half = photo.width / 2, photo.height / 2, max(5, photo.width / 60)
    return [Finding("nest", "nest", 0.9, (x - half, y - half, x + half, y + half))]


def write_card(card, large, count):
    random = np.random.default_rng(0)
    for number in range(count):
        (tower := card / f"T{number // 20 + 1}").mkdir(parents=True, exist_ok=True)
        if number < len(large):  # the trailer makes each copy a photo of its own
            content = large[number].read_bytes() + str(number).encode()
        else:
            content = encode_jpeg(random.integers(0, 255, (32, 48 if number % 20 else 64, 3), np.uint8))
        (tower / f"DJI_{number % 20:04}.JPG").write_bytes(content)


def timed(page, key, count, dwell_s):
    waits_ms = []
    for _ in range(count):
        time.sleep(dwell_s)
        waits_ms.append(page.evaluate(TIMED_KEY, key))
    return "; ".join(
        f"{stage} after {statistics.median(ms):.0f} ms (median), {max(ms):.0f} ms (longest of {count})"
        for stage, ms in zip(("a picture", "the original"), zip(*waits_ms, strict=True), strict=True)
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--photos", type=int, default=10_000)
    parser.add_argument("--steps", type=int, default=15)
    options = parser.parse_args()
    paths = [photo.path for photo in read_coco(options.data / "dampers" / "train.json")]
    large = [path for path in paths if (photo := read_photo(path)).width * photo.height >= 23.5e6]
    with tempfile.TemporaryDirectory() as scratch:
        card, report = Path(scratch, "card"), Path(scratch, "report")
        write_card(card, list(islice(cycle(large), 2 * options.steps + 3)), options.photos)
        with contextlib.redirect_stdout(io.StringIO()):
            CardRun([str(card)], report=report).run(Inspector({"nest": stand_in}), Output(as_json=True))
        with served(report) as url, launched() as browser:
            for name, queue, key in (("A verdict", "findings", "a"), ("Fully checked", "photos", "f")):
                started_s = time.monotonic()
                with watched_page(browser, f"{url}#queue={queue}") as page:
                    expect(page.locator("#viewer")).to_have_attribute("data-original", re.compile("."))
                    print(f"{page.inner_text('#summary')}: opens in {time.monotonic() - started_s:.1f} s")
                    print(f"{name}, after a look of 0.7 s: {timed(page, key, options.steps, 0.7)}")
                    print(f"{name}, with no pause: {timed(page, key, options.steps, 0)}")
                    page.wait_for_function("() => !server.waiting")


if __name__ == "__main__":
    main()
