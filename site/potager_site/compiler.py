"""Byte-compiling with pyodide-build, which must run on the same Python as the browser's."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import msgspec

from .app import BuildError, Files, Say
from .archives import unzip, zip_up
from .cache import cache_folder, cached, fingerprint, write_whole
from .pins import Pins
from .programs import PIP, run

_PY_COMPILE = "from pyodide_build.cli.py_compile import main; main()"
_EPOCH = "946684800"  # the year 2000; a zip file cannot hold 1970
_MAGIC = "import importlib.util as u, sys; print(u.MAGIC_NUMBER.hex(), sys.executable)"


class Compiler(msgspec.Struct, frozen=True):
    python: str
    libraries: str
    bytecode_magic: str

    def compile(self, files: Files, *, docstrings: bool = True) -> Files:
        """The same files, with a .pyc in place of each .py."""
        sources = {name: data for name, data in files.items() if name.endswith(".py")}
        if not sources:
            return files
        key = f"compiled without columns {self.bytecode_magic} {docstrings} {fingerprint(sources)}"
        compiled = unzip(cached(key, lambda: self._compile_zip(zip_up(sources), docstrings)))
        return {name: data for name, data in files.items() if name not in sources} | compiled

    def _compile_zip(self, data: bytes, docstrings: bool) -> bytes:
        with TemporaryDirectory() as folder:
            path = Path(folder) / "sources.zip"
            path.write_bytes(data)
            try:
                self.py_compile(
                    "--silent", "--compression-level=0", path, optimize=0 if docstrings else 2
                )
            except BuildError as error:
                raise BuildError(f"Byte-compiling failed:\n{error}") from error
            return path.read_bytes()

    def py_compile(self, *arguments: str | Path, optimize: int = 0) -> None:
        # With SOURCE_DATE_EPOCH no time goes into a .pyc, so the same source gives the same site.
        env = {"PYTHONPATH": self.libraries, "PYTHONHASHSEED": "0", "SOURCE_DATE_EPOCH": _EPOCH}
        env["PYTHONOPTIMIZE"] = str(optimize)
        # Tracebacks keep their line numbers. Columns only mark up source, which is not packed.
        env["PYTHONNODEBUGRANGES"] = "1"
        run(self.python, "-P", "-S", "-c", _PY_COMPILE, *arguments, env=env)


def find_compiler(pins: Pins, say: Say) -> Compiler | None:
    """The compiler that an earlier build set up, or a new one; None if there can be none."""
    record = cache_folder("tools") / f"compiler-{pins.bytecode_magic}-{pins.pyodide_build}.json"
    with suppress(OSError, msgspec.DecodeError):
        known = msgspec.json.decode(record.read_bytes(), type=Compiler)
        if _checked(known.python, pins) and Path(known.libraries, "pyodide_build").is_dir():
            return known
    try:
        compiler = _set_up(pins, say)
    except BuildError as error:
        say(f"The site is not byte-compiled. It will work, but it will start slower. {error}")
        return None
    write_whole(record, msgspec.json.encode(compiler))
    return compiler


def _set_up(pins: Pins, say: Say) -> Compiler:
    # A folder of its own, recorded only when complete, needs no lock against other builds.
    folder = Path(mkdtemp(dir=cache_folder("tools")))
    try:
        candidates = (_checked(python, pins) for python in _pythons(pins.python, folder, say))
        python = next(filter(None, candidates), None)
        if python is None:
            raise BuildError(f"Install Python {pins.python}, uv or conda, and build again.")
        say("Installing pyodide-build (only the first time)")
        compiler = Compiler(python, str(folder / "libraries"), pins.bytecode_magic)
        options = ["--no-compile", "--only-binary=:all:", f"--python-version={pins.python}"]
        options.append("--ignore-requires-python")  # pip would hold it against its own Python
        wanted = f"pyodide-build=={pins.pyodide_build}"
        run(*PIP, "install", *options, "--target", compiler.libraries, wanted)
        compiler.py_compile("--help")
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return compiler


def _pythons(version: str, folder: Path, say: Say) -> Iterator[str]:
    """Interpreters that may be the right version: first those at hand, then new ones."""
    yield sys.executable
    if python := shutil.which(f"python{version}"):
        yield python
    if uv := shutil.which("uv"):
        with suppress(BuildError):
            yield run(uv, "python", "find", "--no-project", version)
        say(f"Getting Python {version} with uv (only the first time)")
        with suppress(BuildError):
            run(uv, "venv", "--no-project", "--python", version, folder / "uv")
            yield str(folder / "uv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
    for name in ("micromamba", "mamba", "conda"):
        if conda := shutil.which(name):
            say(f"Getting Python {version} with {name} (only the first time)")
            channel = ["--override-channels", "--channel", "conda-forge"]
            with suppress(BuildError):
                run(conda, "create", "-y", "-p", folder / name, *channel, f"python={version}")
                yield str(folder / name / ("python.exe" if os.name == "nt" else "bin/python"))


def _checked(python: str, pins: Pins) -> str | None:
    """The interpreter's real path (not a version manager's shim), if its bytecode will do."""
    try:
        magic, _, executable = run(python, "-I", "-S", "-c", _MAGIC).partition(" ")
    except BuildError:
        return None
    return executable if magic == pins.bytecode_magic else None
