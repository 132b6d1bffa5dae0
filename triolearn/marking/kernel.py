"""A fresh kernel in a scratch folder, with limits on each cell. It is no sandbox: the code runs as the teacher."""

import asyncio
import os
import re
import subprocess
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

import psutil
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import DeadKernelError
from nbformat import v4

from triolearn.text import _, spoken

MOST_MEGABYTES = 1024
_SECONDS_TO_START = 180
_SECONDS_TO_HEED = 2
_SECONDS_BETWEEN_LOOKS = 0.05
_LONGEST_ERROR = 200
NO_INPUT = "StdinNotImplementedError"


class Ending(NamedTuple):
    why: str = ""  # Empty if the cell ran to its end.
    was_stopped: bool = False


class _Client(NotebookClient):
    def process_message(self, msg: dict[str, Any], cell: Any, cell_index: int) -> Any:
        """No other output is kept, since a loop could make it without end."""
        return super().process_message(msg, cell, cell_index) if msg["msg_type"] in ("status", "error") else None


class Kernel:
    """If a cell has to be killed, the next finds a new kernel that has run the earlier cells again."""

    def __init__(self, folder: Path, first_cell: str, seconds: float) -> None:
        self._folder, self._first_cell, self._seconds = folder, first_cell, seconds
        self._client: Any = None
        self._to_run_again: list[str] = []

    async def run(self, source: str, *, is_kept: bool = True) -> Ending:
        while self._client is None:
            await self._start()
        ending = await self._watched(source, self._seconds)
        if is_kept and not ending.was_stopped:
            self._to_run_again.append(source)
        return ending

    async def close(self) -> None:
        client, self._client = self._client, None
        if client and client.kc:
            client.kc.stop_channels()
        if client and client.km.has_kernel:
            await client.km.shutdown_kernel(now=True)

    async def _start(self) -> None:
        # With no folders to look in, the kernel is the Python that is running now.
        manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
        notebook = v4.new_notebook(cells=[v4.new_code_cell()])  # type: ignore[no-untyped-call]
        self._client = _Client(notebook, km=manager, allow_errors=True, startup_timeout=_SECONDS_TO_START)
        quiet = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
        await self._client.async_start_new_kernel(cwd=str(self._folder), env=self._environment(), **quiet)
        await self._client.async_start_new_kernel_client()
        if why := (await self._watched(self._first_cell, _SECONDS_TO_START)).why:
            raise RuntimeError(why)
        for source in list(self._to_run_again):
            if (await self._watched(source, self._seconds)).was_stopped:
                self._to_run_again.remove(source)
            if self._client is None:
                return

    def _environment(self) -> dict[str, str]:
        own = {name: str(self._folder / f".{name.lower()}") for name in ("TRIOLEARN_HOME", "IPYTHONDIR")}
        light = {"MPLBACKEND": "agg", "OPENBLAS_NUM_THREADS": "1"}
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("TRIOLEARN_")}
        return inherited | own | light | {"TRIOLEARN_LANGUAGE": spoken().code}

    async def _watched(self, source: str, seconds: float) -> Ending:
        cell = v4.new_code_cell(source)  # type: ignore[no-untyped-call]
        running = asyncio.ensure_future(self._client.async_execute_cell(cell, 0, store_history=False))
        try:
            why = await self._overrun(running, seconds)
            if not running.done():
                await self._client.km.provisioner.kill()
            await running
        except DeadKernelError:
            await self.close()
            return Ending(why or _("made Python crash"), was_stopped=True)
        finally:
            running.cancel()
            await asyncio.gather(running, return_exceptions=True)  # After Ctrl+C, nbclient takes the kernel for dead.
        if why:
            return Ending(why, was_stopped=True)
        error = next(reversed(cell.outputs), None)
        if error is None:
            return Ending()
        if error.ename == NO_INPUT:
            return Ending(waits_for_input())
        fault = re.sub(r"\(\d+\.py, ", "(", f"{error.ename}: {error.evalue}")  # A cell's file has no useful name.
        return Ending(_("stopped with {fault}").format(fault=fault[:_LONGEST_ERROR]))

    async def _overrun(self, running: asyncio.Future[Any], seconds: float) -> str:
        """Wait for the cell, and say which limit it passed, if any. An interrupt keeps what it has defined so far."""
        why, deadline = "", monotonic() + seconds
        while not (await asyncio.wait([running], timeout=_SECONDS_BETWEEN_LOOKS))[0]:
            if self._megabytes() > MOST_MEGABYTES:
                return _("took more than {limit} MB of memory").format(limit=MOST_MEGABYTES)
            if monotonic() > deadline:
                if why:
                    break
                why = _("ran for more than {limit} s, as an endless loop would").format(limit=f"{seconds:g}")
                deadline = monotonic() + _SECONDS_TO_HEED
                await self._client.km.interrupt_kernel()
        return why

    def _megabytes(self) -> float:
        """With its children: on Windows, a virtual environment's Python is one."""
        with suppress(psutil.Error):
            kernel = psutil.Process(self._client.km.provisioner.pid)
            return sum(each.memory_info().rss for each in (kernel, *kernel.children(recursive=True))) / 2**20
        return 0


def waits_for_input() -> str:
    return _("calls input(), and nobody is there to type")
