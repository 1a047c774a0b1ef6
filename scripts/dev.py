"""Sets up all that Potager needs, then runs it or its checks.

python3 scripts/dev.py app [OPTIONS]    open the planner in a browser
python3 scripts/dev.py test [OPTIONS]   run the tests; options go to pytest
python3 scripts/dev.py lint             ruff, strict mypy, ESLint and tsc
"""

import hashlib
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
APP_PINS = ROOT / "requirements.txt"
CHECK_PINS = ROOT / "requirements-dev.txt"
# A file's tests stay in one process, where they can share a page.
PARALLEL = ("-q", "-n", "2", "--dist", "loadfile")
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")


def run(*command: str | Path) -> None:
    if code := subprocess.run(command, cwd=ROOT, check=False).returncode:
        sys.exit(code)


def module(*arguments: str | Path) -> None:
    run(PYTHON, "-m", *arguments)


def succeeds(*arguments: str) -> bool:
    done = subprocess.run([PYTHON, *arguments], capture_output=True, check=False)
    return done.returncode == 0


def install(purpose: str, pins: Path) -> None:
    """Install the pinned packages and Potager, unless that has been done for these very pins."""
    wanted = hashlib.sha256(pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = ENVIRONMENT / f"installed-for-{purpose}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing packages into {ENVIRONMENT.name} (only the first time)", flush=True)
    if not (PYTHON.exists() and succeeds("-m", "pip", "--version")):
        run(sys.executable, "-m", "venv", ENVIRONMENT)
    stamp.unlink(missing_ok=True)
    for step in (("--require-hashes", "-r", pins), ("-e", ".")):
        module("pip", "install", "--quiet", "--no-compile", "--no-deps", *step)
    stamp.write_text(wanted)


def can_use_apt() -> bool:
    return bool(shutil.which("apt-get")) and os.geteuid() == 0


def apt_install(*packages: str) -> None:
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages)


def check_scripts() -> None:
    """Run ESLint and tsc, first installing Node and the locked tools if they are missing."""
    if not shutil.which("npm") and can_use_apt():
        apt_install("nodejs", "npm")
    npm = shutil.which("npm")
    if not npm:
        sys.exit("Checking the scripts needs Node.js 18.18 or later, with npm. Install it first.")
    wanted = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()
    stamp = ROOT / "node_modules" / ".installed-for-checks"
    if not (stamp.exists() and stamp.read_text() == wanted):
        run(npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund")
        stamp.write_text(wanted)
    run(npm, "run", "--silent", "lint")


def install_system_packages() -> None:
    """Chromium, and the Cairo library that the PNG tests draw with."""
    has_browser = os.environ.get("POTAGER_CHROMIUM") or any(map(shutil.which, BROWSERS))
    has_cairo = succeeds("-c", "import cairosvg")
    if has_browser and has_cairo:
        return
    if can_use_apt():
        # Ubuntu's chromium is only a pointer to a snap, so there Playwright gets its own.
        on_debian = "\nID=debian" in "\n" + Path("/etc/os-release").read_text()
        browser = ["chromium"] if on_debian and not has_browser else []
        apt_install(*browser, "libcairo2", "librsvg2-bin", "fonts-dejavu-core", "fonts-liberation")
        if not (has_browser or browser):
            module("playwright", "install", "--with-deps", "chromium")
        return
    if not has_cairo:
        print("The tests that draw PNG files need the Cairo library. Install it to run them.")
    if not has_browser:
        module("playwright", "install", "chromium")


def main(task: str = "", *options: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Potager needs Python 3.11 or later.")
    # Packages are installed uncompiled. Without bytecode, each new process compiles them again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if task == "app":
        install("app", APP_PINS)
        module("potager_app", "app", *options)
    elif task == "test":
        install("checks", CHECK_PINS)
        install_system_packages()
        module("pytest", *(options or PARALLEL))
    elif task == "lint":
        with ThreadPoolExecutor() as pool:
            scripts = pool.submit(check_scripts)
            install("checks", CHECK_PINS)
            module("ruff", "check", ".")
            module("ruff", "format", "--check", ".")
            module("mypy")
            scripts.result()
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:  # the way to stop the planner
        sys.exit(130)
