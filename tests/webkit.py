"""The same driver for WebKitGTK, the nearest thing to Safari that runs on Linux."""

import contextlib
import os
import shutil
import subprocess
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.webkitgtk.service import Service

from driver import App


@contextlib.contextmanager
def launch_webkit(url):
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            display = f":{int(xvfb.stdout.readline())}"
            options = webdriver.WebKitGTKOptions()
            [program, *_] = Path("/usr").glob("lib*/**/webkit2gtk-4.*/MiniBrowser")
            options.binary_location = str(program)
            options.add_argument("--automation")
            service = Service(
                shutil.which("WebKitWebDriver"), env=os.environ | {"DISPLAY": display}
            )
            with webdriver.WebKitGTK(options, service) as browser:
                browser.set_script_timeout(90)
                yield WebKitApp(browser, url)
        finally:
            xvfb.terminate()


class Page:
    """As much of Playwright's page as `App` needs."""

    def __init__(self, browser):
        self.browser, self.goto, self.reload = browser, browser.get, browser.refresh

    def evaluate(self, script, argument=None):
        call = f"const value = {script}; return value?.call ? value(arguments[0]) : value"
        return self.browser.execute_script(call, argument)


class WebKitApp(App):
    def __init__(self, browser, url):
        self.browser, self.page, self.url, self.errors = browser, Page(browser), url, []

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def choose(self, word):
        self.page.evaluate("(chip) => chip.scrollIntoView()", self.find(f'[data-word="{word}"]'))
        self.find(f'[data-word="{word}"]').click()
        return self.settle()

    def type(self, text, at=None):
        if at:
            self.find(f"[role=row]:nth-child({at[0] + 1}) > :nth-child({at[1] + 1})").click()
        self.browser.switch_to.active_element.send_keys(text.replace("\n", Keys.ENTER))
        return self.settle()

    def text(self, selector):
        return " ".join(self.find(selector).get_property("textContent").split())
