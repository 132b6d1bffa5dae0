"""Opening the notebooks in JupyterLab."""

import os
from pathlib import Path

from jupyter_client.kernelspec import KernelSpecManager
from jupyterlab.labapp import LabApp
from traitlets import default

# JupyterLab would otherwise fetch news, updates and a list of extensions.
_OFFLINE = (
    f"--LabApp.app_settings_dir={Path(__file__).with_name('lab_settings')}",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
)


class _OwnKernel(KernelSpecManager):
    """Only the Python that is running now. Another, such as Anaconda's, may have taken the name and lack triolearn."""

    @default("kernel_dirs")
    def _no_folders(self) -> list[str]:
        return []


def open_lab(lesson: Path, browser: bool, port: int | None) -> None:
    """Run JupyterLab until interrupted."""
    options = [
        *_OFFLINE,
        f"--ServerApp.kernel_spec_manager_class={__name__}.{_OwnKernel.__name__}",
        f"--ServerApp.root_dir={lesson.parent.resolve()}",
        f"--LabApp.default_url=/lab/tree/{lesson.name}",
        "--ServerApp.ip=127.0.0.1",
    ]
    if port:
        options.append(f"--ServerApp.port={port}")
    if not browser:
        options.append("--no-browser")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--allow-root")
    LabApp.launch_instance(options)  # type: ignore[no-untyped-call]
