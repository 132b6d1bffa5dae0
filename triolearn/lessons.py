"""Handing out the notebooks, and opening them in JupyterLab."""

import os
from pathlib import Path

from triolearn import shipped
from triolearn.files import write_file

# JupyterLab would otherwise fetch news, updates and a list of extensions.
_OFFLINE = (
    f"--LabApp.app_settings_dir={Path(__file__).with_name('lab_settings')}",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
)


def copy_lessons(folder: Path) -> list[Path]:
    """Copy each lesson that the folder lacks. One that is there may hold a student's work, and is left alone."""
    lessons = sorted(shipped.NOTEBOOKS.glob("*.ipynb"))
    for lesson in lessons:
        if not (folder / lesson.name).exists():
            write_file(folder / lesson.name, lesson.read_bytes())
    return [folder / lesson.name for lesson in lessons]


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
