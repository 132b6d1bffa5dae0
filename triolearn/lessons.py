"""Handing out the notebooks, and opening them in JupyterLab."""

import os
import shutil
from pathlib import Path

from triolearn import shipped
from triolearn.engine.errors import TriolearnError

# JupyterLab would otherwise fetch news, updates and a list of extensions.
_OFFLINE = (
    f"--LabApp.app_settings_dir={Path(__file__).with_name('lab_settings')}",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
)


def copy_lessons(folder: Path) -> list[Path]:
    """Copy each lesson that the folder lacks. One that is there may hold a student's work, and is left alone."""
    copies = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for lesson in sorted(shipped.NOTEBOOKS.glob("*.ipynb")):
            copy = folder / lesson.name
            if not copy.exists():
                # By way of another name, so that an interrupted copy is never taken for a student's work.
                shutil.copyfile(lesson, folder / ".lesson.part").replace(copy)
            copies.append(copy)
    except OSError as error:
        raise TriolearnError("unwritable_folder", path=str(folder), cause=error.strerror) from None
    return copies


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
