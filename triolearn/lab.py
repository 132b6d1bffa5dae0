"""Opening the notebooks in JupyterLab."""

import os
from pathlib import Path

# JupyterLab would otherwise fetch news, updates and a list of extensions.
_OFFLINE = (
    f"--LabApp.app_settings_dir={Path(__file__).with_name('lab_settings')}",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
)


def open_lab(lesson: Path, browser: bool, port: int | None) -> None:
    """Run JupyterLab until interrupted."""
    from jupyterlab.labapp import LabApp

    options = [
        *_OFFLINE,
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
