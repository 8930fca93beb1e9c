import gc
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import pytest
from hypothesis import HealthCheck, Phase, settings

from tests.screen import Screen

pytest_plugins = ["tests.conversation", "tests.organising", "tests.looks"]

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    phases=[Phase.generate] if os.environ.get("NO_SHRINKING") else list(Phase),
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("full", settings.get_profile("quick"), max_examples=100)
settings.register_profile("long", settings.get_profile("quick"), derandomize=False, max_examples=2000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


def pytest_collection_finish():
    """The collector would walk every loaded module again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True, scope="session")
def own_settings(tmp_path_factory):
    """So that no test reads or changes the user's."""
    folder = str(tmp_path_factory.mktemp("settings"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CONFIG_HOME", folder)
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each child compiles the referee anew
        patch.setattr("typer.get_app_dir", lambda name: folder)
        yield


@pytest.fixture(scope="session")
def new_record():
    """A path in an empty folder: in memory where that can be, since each entry waits for the disk."""
    with TemporaryDirectory(dir="/dev/shm" if os.path.isdir("/dev/shm") else None) as folder:
        yield lambda: Path(mkdtemp(dir=folder), "a.sheep")


@pytest.fixture(scope="session")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=["--disable-quic"])


@pytest.fixture
def start(tmp_path):
    """Starts the referee on a terminal."""
    if os.name == "nt":
        pytest.skip("Windows has no pseudo-terminals")
    screens = []

    def start(*arguments, sees, **environment):
        screens.append(Screen(tmp_path, arguments, **environment))
        screens[-1].sees(sees)
        return screens[-1]

    yield start
    for screen in screens:
        screen.child.close(force=True)
