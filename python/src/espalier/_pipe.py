"""One `espalier pipe` process serves every call. main/cli/pipe.ts describes the protocol."""

import atexit
import contextlib
import json
import os
import queue
import shutil
import subprocess
import tempfile
import threading
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import IO, Any, cast

from ._errors import CliError, EspalierError, EspalierWarning
from ._types import Progress

PROTOCOL = 1
START_SECONDS = 60
STOP_SECONDS = 10
HOW_TO_INSTALL = (
    "Take this package and the command from one version of Espalier. With Node installed, run"
    " `npm ci && npm link` in its clone, or set ESPALIER_CLI to that clone's out/main/cli.js."
)

OnProgress = Callable[[Progress], None]


def _command() -> tuple[str, ...]:
    named = os.environ.get("ESPALIER_CLI")
    if named and os.path.isfile(named) and named.endswith((".js", ".mjs")):
        node = shutil.which("node")
        if not node:
            raise CliError(f"`node` is not on the PATH. {HOW_TO_INSTALL}", "no-cli")
        return node, os.path.abspath(named)
    found = shutil.which(named or "espalier")
    if found:
        return (os.path.abspath(found),)
    cause = (
        f"ESPALIER_CLI names {named}, which is not there or cannot be run."
        if named
        else "The `espalier` command is not on the PATH."
    )
    raise CliError(f"{cause} {HOW_TO_INSTALL}", "no-cli")


def _plain(value: object) -> object:
    """JSON's types, from paths, data frames, arrays and other iterables. NaN is a missing value."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if hasattr(value, "columns") and hasattr(value, "to_dict"):
        return _plain(value.to_dict("records"))
    if hasattr(value, "tolist"):
        return _plain(value.tolist())
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        return [_plain(each) for each in value]
    is_missing = type(value).__name__ == "NAType" or (isinstance(value, float) and value != value)
    return None if is_missing else value


def _camel(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.capitalize() for word in rest)


class _Pipe:
    def __init__(self, command: Sequence[str]) -> None:
        self._name = command[-1]
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 - it lives as long as the process
        try:
            self._process = subprocess.Popen(
                [*command, "pipe"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._errors
            )
        except OSError as error:
            self._errors.close()
            raise CliError(f"{self._name} cannot be run: {error}. {HOW_TO_INSTALL}", "no-cli") from error
        self._input = cast(IO[bytes], self._process.stdin)
        # Read by a thread, so that an interrupt never falls in the middle of a line.
        self._lines: queue.Queue[bytes] = queue.Queue()
        threading.Thread(target=self._read, daemon=True).start()
        self._greet()

    def _read(self) -> None:
        with cast(IO[bytes], self._process.stdout) as output:
            for line in output:
                self._lines.put(line)
        self._lines.put(b"")

    def _greet(self) -> None:
        try:
            greeting = json.loads(self._lines.get(timeout=START_SECONDS))
        except (queue.Empty, ValueError):
            greeting = None
        if not isinstance(greeting, dict) or greeting.get("protocol") != PROTOCOL:
            said = self.stop()
            raise CliError(
                f"{self._name} does not match this package. {HOW_TO_INSTALL}"
                + (f"\nIt said: {said}" if said else ""),
                "mismatch",
            )

    def is_running(self) -> bool:
        return self._process.poll() is None

    def close_input(self) -> None:
        with contextlib.suppress(OSError):
            self._input.close()

    def stop(self) -> str:
        """Gives the end of what the process wrote to standard error."""
        self.close_input()
        try:
            self._process.wait(STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        if self._errors.closed:
            return ""
        with self._errors as errors:
            errors.seek(0)
            return errors.read()[-2000:].decode(errors="replace").strip()

    def _send(self, line: str) -> None:
        # A process that has gone is reported when its answer fails to come.
        with contextlib.suppress(OSError):
            self._input.write(f"{line}\n".encode())
            self._input.flush()

    def _answer(self, notes: list[str], on_progress: OnProgress | None) -> dict[str, Any]:
        while line := self._lines.get():
            message: dict[str, Any] = json.loads(line)
            if "note" in message:
                notes.append(message["note"])
            elif "progress" not in message:
                return message
            elif on_progress:
                on_progress(message["progress"])
        return {"error": {"code": "stopped", "message": f"{self._name} has stopped. {self.stop()}"}}

    def exchange(self, request: str, notes: list[str], on_progress: OnProgress | None) -> dict[str, Any]:
        is_in_step = False
        try:
            self._send(request)
            answer = self._answer(notes, on_progress)
            is_in_step = True
            return answer
        finally:
            # After an interrupt. Closing its input cancels the job, and the next call starts afresh.
            if not is_in_step:
                self.stop()


_lock = threading.Lock()
# By what the process was started with. There is one, unless the environment has been changed.
_pipes: dict[tuple[str | None, ...], _Pipe] = {}


def _running_pipe() -> _Pipe:
    command = _command()
    key = (*command, os.environ.get("ESPALIER_HOME"))
    if key not in _pipes or not _pipes[key].is_running():
        _stop_all()
        _pipes[key] = _Pipe(command)
    return _pipes[key]


@atexit.register
def _stop_all() -> None:
    while _pipes:
        _pipes.popitem()[1].stop()


def _leave_to_parent() -> None:
    """A forked child, as in `Dataset.map`, starts a process of its own."""
    global _lock
    _lock = threading.Lock()
    while _pipes:
        _pipes.popitem()[1].close_input()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_leave_to_parent)


def request(
    method: str,
    args: Sequence[object],
    options: Mapping[str, object],
    on_progress: OnProgress | None = None,
    **project: str | None,
) -> Any:
    """Runs a method of the library. An option that is None takes its default."""
    message = {
        "method": method,
        "args": args,
        "options": {_camel(name): value for name, value in options.items() if value is not None},
        "cwd": os.getcwd(),
        **{name: value for name, value in project.items() if value is not None},
    }
    line = json.dumps(_plain(message), allow_nan=False)
    notes: list[str] = []
    with _lock:
        answer = _running_pipe().exchange(line, notes, on_progress)
    for note in notes:
        warnings.warn(note, EspalierWarning, stacklevel=4)
    if "error" not in answer:
        return answer["result"]
    code, cause = answer["error"]["code"], answer["error"]["message"]
    if code == "mismatch":
        raise CliError(f"{cause} {HOW_TO_INSTALL}", code)
    raise (CliError if code == "stopped" else EspalierError)(cause, code)
