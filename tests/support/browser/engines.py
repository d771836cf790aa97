"""WebKit, Firefox and Chromium behind one small interface.

Playwright drives only its own builds of WebKit and Firefox. Debian's builds are driven by Selenium.
"""

import os
import subprocess
from contextlib import contextmanager, suppress

import psutil
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.remote.client_config import ClientConfig

from tests.support.servers import free_port, until
from tests.support.tools import find_firefox, find_webkit, launch
from tests.support.visitor import fetch


class Window:
    """`run(script)` gives the value of a JavaScript expression; `go(url)` and `tap(selector)` act."""

    def wait(self, script):
        return until(lambda: self.run(script), 90)

    def ready(self):
        self.wait("!!document.querySelector('.ck[aria-busy=false]')")
        return self

    def open(self, url):
        self.go("about:blank")
        self.go(url)
        return self.ready()

    def click(self, selector):
        self.wait(f"!!document.querySelector(`{selector}`)")
        self.ready().tap(selector)
        return self

    def type(self, selector, text):
        field = f"Object.assign(document.querySelector(`{selector}`), {{value: `{text}`}})"
        self.run(f"{field}.dispatchEvent(new Event('input', {{bubbles: true}}))")
        return self

    def hears(self, words):
        self.wait(f"document.querySelector('.ck [role=status]')?.textContent.includes(`{words}`)")
        return self


class SeleniumWindow(Window):
    def __init__(self, driver):
        self.driver, self.go = driver, driver.get

    def run(self, script):
        return self.driver.execute_script(f"return {script}")

    def tap(self, selector):
        self.driver.find_element("css selector", selector).click()


class PlaywrightWindow(Window):
    def __init__(self, page):
        self.run, self.go, self.tap = page.evaluate, page.goto, page.click


def _answers(address):
    with suppress(OSError):
        return fetch(f"{address}/status")[0] == 200


@contextmanager
def webkit_driver():
    options, port = webdriver.WebKitGTKOptions(), free_port()
    address, options.binary_location = f"http://127.0.0.1:{port}", str(find_webkit())
    options.add_argument("--automation")
    command = ["xvfb-run", "-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver", f"--port={port}"]
    no_graphics_card = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = psutil.Popen(
        command, env=no_graphics_card, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    try:
        until(lambda: _answers(address))
        driver = webdriver.Remote(address, options=options, client_config=ClientConfig(address))
        try:
            yield driver
        finally:
            with suppress(WebDriverException):
                driver.quit()
    finally:
        for process in service.children(recursive=True):
            with suppress(psutil.Error):
                process.terminate()
        service.wait(30)


def firefox_driver():
    options = webdriver.FirefoxOptions()
    options.binary_location, geckodriver = find_firefox()
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # It would call its makers. The tests use addresses.
    return webdriver.Firefox(options, webdriver.FirefoxService(geckodriver))


@contextmanager
def window_in(engine, playwright):
    if engine == "webkit" and find_webkit():
        with webkit_driver() as driver:
            yield SeleniumWindow(driver)
    elif engine == "firefox" and find_firefox():
        with firefox_driver() as driver:
            yield SeleniumWindow(driver)
    else:
        with launch(playwright) if engine == "chromium" else getattr(playwright, engine).launch() as browser:
            yield PlaywrightWindow(browser.new_page())
