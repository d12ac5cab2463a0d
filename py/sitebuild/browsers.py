"""Finding browsers for the tests: one on PATH, else Playwright's own, else Debian's."""

import os
import shutil
import subprocess
import sys
from typing import NamedTuple

from sitebuild.tools import PYTHON


class Browser(NamedTuple):
    name: str
    """Playwright's name for it."""
    programs: tuple[str, ...]
    debian_package: str

    @property
    def path(self) -> str | None:
        """Where it is on PATH. None leaves Playwright to use its own copy."""
        return next(filter(None, map(shutil.which, self.programs)), None)


CHROMIUM = Browser("chromium", ("chromium", "chromium-browser", "google-chrome"), "chromium")
FIREFOX = Browser("firefox", ("firefox-esr", "firefox"), "firefox-esr")


def install(browser: Browser) -> None:
    """Make sure that the tests can start this browser, and say which copy they will get."""
    if browser.path:
        print(f"Using {browser.name} from PATH: {browser.path}")
    elif _install_playwrights(browser):
        print(f"Using Playwright's own {browser.name}")
    elif _has_apt():
        if not _install_debians(browser.debian_package):
            sys.exit(f"Could not install {browser.debian_package}.")
        print(f"Using Debian's {browser.name}: {browser.path}")
    else:
        sys.exit(
            f"Playwright could not fetch {browser.name}. Install it, put it on PATH and retry."
        )


def has_webkit() -> bool:
    """WebKitGTK's driver, and a screen for it."""
    return all(map(shutil.which, ("WebKitWebDriver", "Xvfb")))


def install_webkit() -> None:
    if has_webkit() or (_has_apt() and _install_debians("webkit2gtk-driver", "xvfb")):
        print("Using WebKitGTK")
    else:
        print("SKIPPING WebKit: install webkit2gtk-driver and xvfb to test in it.")


def _has_apt() -> bool:
    return _is_root() and bool(shutil.which("apt-get"))


def _install_debians(*packages: str) -> bool:
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    steps = [["update"], ["install", "-y", "--no-install-recommends", *packages]]
    return not any(
        subprocess.run(["apt-get", "-qq", *step], env=environment).returncode for step in steps
    )


def _install_playwrights(browser: Browser) -> bool:
    print(f"No {browser.name} on PATH; asking Playwright for its own", flush=True)
    command = [str(PYTHON), "-m", "playwright", "install", browser.name]
    if subprocess.run(command, capture_output=True).returncode:
        return False
    if _is_root():  # A bare server lacks the libraries that the browser links to.
        subprocess.run([*command, "--with-deps"], capture_output=True)
    return True


def _is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0
