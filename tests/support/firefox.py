"""A stock Firefox, driven through Marionette and kept off the network."""

import shutil
from contextlib import contextmanager

from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette

from support.servers import PATIENCE_S

_OFF_THE_NETWORK = {"network.dns.disabled": True, "network.proxy.type": 0, "network.trr.mode": 5}
# Marionette turns this off for its own tests. Users' Firefox keeps each file's storage apart.
_AS_SHIPPED = {"security.fileuri.strict_origin_policy": True}


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def element(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def expect(self, selector, text):
        def shown():
            return self.driver.execute_script(
                "return document.querySelector(arguments[0])?.innerText ?? ''", [selector]
            )

        Wait(self.driver, PATIENCE_S).until(lambda _: text in shown(), message=f"{selector} lacks {text!r}")

    def press(self, keys):
        self.driver.actions.sequence("key", "keyboard").send_keys(keys).perform()

    def mouse(self):
        return self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})

    def printed(self):
        """As base64."""
        return self.driver._send_message("WebDriver:Print", {}, key="value")


@contextmanager
def launched(folder):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    assert path, "firefox is not on PATH"
    prefs = _OFF_THE_NETWORK | _AS_SHIPPED
    driver = Marionette(
        port=0,
        app="fxdesktop",
        bin=path,
        headless=True,
        prefs=prefs,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
    )
    try:
        driver.start_session()
        driver.set_window_rect(width=1300, height=900)
        yield Firefox(driver)
    finally:
        driver.cleanup()
