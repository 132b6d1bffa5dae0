"""Install triolearn into .venv if need be, then run it.

    python start.py              the app (takes --port N and --no-browser)
    python start.py --lan        the app, so that phones on this network can join
    python start.py notebooks    the lessons, in JupyterLab
    python start.py test         the tests (takes pytest's arguments)

Any other arguments go to the `triolearn` command, such as `print --help` or `backup FILE`.
docs/running.md lists them all.
"""

# Standard library only, and in syntax that any Python can read, so that an old one can say what to do.
import glob
import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
import time
import webbrowser

NEEDED = (3, 11)
ROOT = os.path.dirname(os.path.abspath(__file__))
VENV = os.path.join(ROOT, ".venv")
PYTHON = os.path.join(VENV, "Scripts", "python.exe") if os.name == "nt" else os.path.join(VENV, "bin", "python")
# Written last, so that an interrupted install is never taken for a finished one.
STAMP = os.path.join(VENV, "triolearn-installed")
LOG = os.path.join(VENV, "install.log")
# These outlive a reinstall, since another window may be holding one.
LOCKS = os.path.join(VENV, "locks")
ADDRESS = os.path.join(LOCKS, "address")


def main(arguments):
    # type: (list[str]) -> int
    if sys.version_info < NEEDED:
        return run(newer_python() + [os.path.abspath(__file__)] + arguments)
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")
    if sys.getfilesystemencoding() == "ascii":
        os.environ["PYTHONUTF8"] = "1"  # Or venv and pip would stop at an accent in the folder's name.
    if arguments[:1] == ["--double-clicked"]:
        return run_in_one_window(arguments[1:])
    testing = arguments[:1] == ["test"]
    ensure_installed(testing)
    if testing:
        os.chdir(ROOT)
        return run([PYTHON, "-m", "pytest"] + arguments[1:])
    return run([PYTHON, "-m", "triolearn"] + arguments)


def run(command):
    # type: (list[str]) -> int
    sys.stdout.flush()
    if os.name != "nt":
        os.execvp(command[0], command)
    leave_ctrl_c_to_the_child()
    return subprocess.call(command)  # On Windows, exec would hand the terminal back too early.


def leave_ctrl_c_to_the_child():
    # type: () -> None
    signal.signal(signal.SIGINT, lambda *_: None)  # Not SIG_IGN, which the child would inherit.


def run_in_one_window(arguments):
    # type: (list[str]) -> int
    """For the files that are double-clicked. A second click leads to the app that the first one started."""
    if lock("window") is None:
        print("triolearn is already open in another window. Keep that one open, and close this one.")
        address = read(ADDRESS)
        if address:
            print("The app is at %s" % address)
            if "--no-browser" not in arguments:
                webbrowser.open(address)
        else:
            print("It is still starting, and will open your browser when it is ready.")
        return 0
    write(ADDRESS, "")
    print("Starting triolearn. Phones on the same Wi-Fi will be able to join.")
    print("If the computer asks whether Python may use the network, allow it.")
    print("Keep this window open. To stop, close it: all work is saved as it is done.\n")
    ensure_installed(False)
    sys.stdout.flush()
    leave_ctrl_c_to_the_child()
    command = [PYTHON, "-u", "-m", "triolearn"] + arguments
    app = subprocess.Popen(command, stdout=subprocess.PIPE, env=dict(os.environ, PYTHONIOENCODING="utf-8"))
    signal.signal(signal.SIGTERM, lambda *_: app.terminate())
    for written in app.stdout or ():
        line = written.decode("utf-8", "replace").rstrip()
        found = re.search(r"http://127\.0\.0\.1:\d+", line)
        if found and not read(ADDRESS):
            write(ADDRESS, found.group())
        print(line)
        sys.stdout.flush()
    return app.wait()


def lock(name):
    # type: (str) -> int | None
    """A descriptor that holds the lock until it is closed or this process ends, however that happens; or None."""
    try:
        os.makedirs(LOCKS, exist_ok=True)
        held = os.open(os.path.join(LOCKS, name), os.O_RDWR | os.O_CREAT, 0o666)
    except OSError as error:
        sys.exit(unwritable(error))
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(held, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(held, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        os.close(held)
        return None
    except OSError:
        pass  # A network drive that has no locks.
    return held


def unwritable(error):
    # type: (OSError) -> str
    advice = "Close any other triolearn window, or else move the project to a folder of your own."
    return "Could not write to %s (%s). %s" % (VENV, error.strerror, advice)


def succeeds(command):
    # type: (list[str]) -> bool
    with open(os.devnull, "wb") as nowhere:
        try:
            return subprocess.call(command, stdout=nowhere, stderr=nowhere) == 0
        except OSError:
            return False


def newer_python():
    # type: () -> list[str]
    candidates = [["python3"], ["py", "-3"]] + [["python3.%d" % minor] for minor in range(NEEDED[1], 20)]
    for command in candidates:
        if succeeds(command + ["-c", "import sys; sys.exit(sys.version_info < %r)" % (NEEDED,)]):
            return command
    sys.exit(
        "triolearn needs Python %d.%d or later, and this is %d.%d. "
        "Install a newer one from https://www.python.org/downloads/ and run this again."
        % (NEEDED + tuple(sys.version_info[:2]))
    )


def ensure_installed(testing):
    # type: (bool) -> None
    if is_installed(testing):
        return
    try:
        held = lock("install")
        if held is None:
            print("Another window is setting up triolearn. Waiting for it to finish.")
            sys.stdout.flush()
        while held is None:
            time.sleep(0.2)
            held = lock("install")
        if not is_installed(testing):
            install(testing)
        os.close(held)
    except OSError as error:
        sys.exit(unwritable(error))
    except KeyboardInterrupt:
        sys.exit("\nThe install was interrupted. Run the same command again to finish it.")


def is_installed(testing):
    # type: (bool) -> bool
    return set(marks(testing)) <= set(read(STAMP).split()) and is_sound()


def is_sound():
    # type: () -> bool
    return place() in read(STAMP).split() and succeeds([PYTHON, "-c", ""])


def place():
    # type: () -> str
    """An environment that has been moved no longer works."""
    return hashlib.sha256(os.fsencode(os.path.normcase(ROOT))).hexdigest()


def marks(testing):
    # type: (bool) -> list[str]
    with open(os.path.join(ROOT, "pyproject.toml"), "rb") as file:
        project = hashlib.sha256(file.read()).hexdigest()
    return [place(), project] + (["test"] if testing else [])


def make_environment():
    # type: () -> None
    # The Python behind this one, in case this one lives in the environment that is about to be replaced.
    base = getattr(sys, "_base_executable", sys.executable)
    if not succeeds([base, "-c", "import venv, ensurepip"]):
        sys.exit(
            "This Python has no venv module. On Debian or Ubuntu, run: sudo apt install python%d.%d-venv\n"
            "Elsewhere, install Python from https://www.python.org/downloads/. Then run this again."
            % sys.version_info[:2]
        )
    print("Setting up triolearn. This needs the internet and a few minutes, and only this once.")
    sys.stdout.flush()
    if os.path.exists(STAMP):
        os.remove(STAMP)
    for path in [os.path.join(VENV, name) for name in os.listdir(VENV)]:
        if os.path.islink(path) or not os.path.isdir(path):
            os.remove(path)
        elif path != LOCKS:
            shutil.rmtree(path)
    with_progress([base, "-m", "venv", VENV], "Making an environment")


def install(testing):
    # type: (bool) -> None
    if is_sound():
        os.remove(STAMP)
    else:
        make_environment()
    # A release that would have to be compiled needs tools that a teacher's computer lacks.
    options = ["--disable-pip-version-check", "--no-input", "--progress-bar", "off", "--prefer-binary"]
    target = ".[test]" if testing else "."
    with_progress([PYTHON, "-m", "pip", "install"] + options + ["--editable", target], "Installing")
    link_without_accents()
    write(STAMP, " ".join(marks(testing)))


def link_without_accents():
    # type: () -> None
    """The install writes this folder's name in UTF-8, and Python 3.11 reads it back in the system's own encoding."""
    for depth in ["Lib"], ["lib", "*"]:
        for link in glob.glob(os.path.join(glob.escape(VENV), *depth + ["site-packages", "*triolearn*.pth"])):
            write(link, os.path.relpath(ROOT, os.path.dirname(link)) + "\n")


def with_progress(command, title):
    # type: (list[str], str) -> None
    started, shown = time.time(), 0.0
    on_terminal = sys.stdout.isatty()
    with open(LOG, "wb") as log:
        process = subprocess.Popen(command, cwd=ROOT, stdout=log, stderr=subprocess.STDOUT)
        try:
            while process.poll() is None:
                if on_terminal or time.time() - shown > 10:
                    shown = time.time()
                    line = "%s, %d s%s" % (title, shown - started, pip_stage(read(LOG)))
                    sys.stdout.write("\r%-70.70s" % line if on_terminal else line + "\n")
                    sys.stdout.flush()
                time.sleep(0.2)
        finally:
            process.kill()
            process.wait()
    if on_terminal:
        print("\r%-70s" % (title + (": failed" if process.returncode else ": done")))
    if process.returncode:
        last_lines = "\n".join(read(LOG).splitlines()[-6:])
        sys.exit("%s\n\nThat step failed; the whole log is in %s.\n%s" % (last_lines, LOG, advice_on(read(LOG))))


def advice_on(log):
    # type: (str) -> str
    if "Long Path support" in log or "WinError 206" in log:
        return "This folder's path is too long for Windows. Move it to one like C:\\triolearn, then run this again."
    if re.search("Failed building wheel|Preparing metadata.*error|Getting requirements to build wheel.*error", log):
        return (
            "A package is not ready-made for this Python, which may be very new, or 32-bit. Install the 64-bit release "
            "before the latest from https://www.python.org/downloads/, remove this one, then run this again."
        )
    return "The first start needs the internet and about 1 GB of disk. Check both, then run this again."


def pip_stage(log):
    # type: (str) -> str
    found = log.count("\nCollecting ")
    if "Installing collected packages" in log:
        return ": unpacking %d packages" % found
    return ": fetching package %d" % found if found else ""


def read(path):
    # type: (str) -> str
    try:
        with open(path, "rb") as file:
            return file.read().decode("utf-8", "replace")
    except OSError:
        return ""


def write(path, text):
    # type: (str, str) -> None
    with open(path, "wb") as file:
        file.write(text.encode("ascii"))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
