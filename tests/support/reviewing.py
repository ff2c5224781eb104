"""A review as its page does it, with no browser, and the real command for tests that have one."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from gridvigil.inspection.review.session import Session
from gridvigil.web.review.app import create_app
from support.servers import PATIENCE_S


class Reviewer:
    def __init__(self, folder, *cards):
        self.session = Session(folder, cards)
        self.client = create_app(self.session).test_client()

    @property
    def state(self):
        return self.client.get("/api/state").json

    @property
    def findings(self):
        return self.state["report"]["findings"]

    def finding(self, file, x=None):
        """The one in that file, and if there are several, the one around `x`."""
        [found] = [
            finding
            for finding in self.findings
            for view in finding["views"]
            if view["file"].endswith(file) and (x is None or view["box"][0] <= x <= view["box"][2])
        ]
        return found

    def photo(self, file):
        return next(each["photo"] for each in self.state["flight"]["files"] if each["name"].endswith(file))

    def post(self, path, expect=200, **edit):
        response = self.client.post(f"/api/{path}?run={self.state['run']}", json=edit)
        assert response.status_code == expect, response.json
        self.session.folder.write(self.session.report())
        return response.json

    def judge(self, file, label, x=None, **more):
        return self.post(f"findings/{self.finding(file, x)['id']}", label=label, **more)

    def draw(self, file, box, label):
        return self.post("drawn", photo=self.photo(file), box=box, label=label)

    def mark(self, file, **edit):
        return self.post(f"photos/{self.photo(file)}", **edit)


@contextmanager
def served(folder, *options):
    """Gives the address. Ends the command as a service manager would, and expects a clean exit."""
    command = [Path(sys.executable).with_name("gridvigil"), "review", folder, "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()
            status = process.wait(PATIENCE_S)
    assert status == 0
