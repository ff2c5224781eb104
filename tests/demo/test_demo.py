import subprocess
import sys
from pathlib import Path

from support.tracing import addresses, strace


def test_the_demo_tells_its_story_on_loopback_and_ends(tmp_path):
    command = [Path(sys.executable).with_name("gridvigil"), "demo", "--out", tmp_path / "out"]
    done = subprocess.run(
        [*strace(tmp_path / "calls"), *command], capture_output=True, text=True, timeout=240
    )
    assert done.returncode == 0, done.stdout + done.stderr
    story = ["closed, good", "opened", "pole_disagreement raised", "invalid", "damper_damaged raised"]
    rest = done.stdout
    for line in story:
        before, found, rest = rest.partition(line)
        assert found, f"no {line!r} in {before}"
    assert "raised" not in done.stdout.partition("opened")[0], "the ordered move raised an alarm"
    assert "bird_nest raised" in done.stdout
    assert list((tmp_path / "out").rglob("evidence/**/*.jpg"))
    assert list((tmp_path / "out").rglob("*.html"))
    assert {host for host, _ in addresses(tmp_path / "calls")} == {"127.0.0.1"}
