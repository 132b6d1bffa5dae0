"""Install triolearn into .venv if need be, then run it.

    python start.py              the app (takes --port N, --lan and --no-browser)
    python start.py notebooks    the lessons, in JupyterLab
    python start.py test         the tests (takes pytest's arguments)

Any other arguments go to the `triolearn` command.
"""

# Standard library only, and in syntax that any Python can read, so that an old one can say what to do.
import hashlib
import os
import shutil
import subprocess
import sys
import time

NEEDED = (3, 11)
ROOT = os.path.dirname(os.path.abspath(__file__))
VENV = os.path.join(ROOT, ".venv")
PYTHON = os.path.join(VENV, "Scripts", "python.exe") if os.name == "nt" else os.path.join(VENV, "bin", "python")
# Written last, so that an interrupted install is never taken for a finished one.
STAMP = os.path.join(VENV, "triolearn-installed")
LOG = os.path.join(VENV, "install.log")


def main(arguments):
    # type: (list[str]) -> int
    if sys.version_info < NEEDED:
        return run(newer_python() + [os.path.abspath(__file__)] + arguments)
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    testing = arguments[:1] == ["test"]
    try:
        ensure_installed(testing)
    except KeyboardInterrupt:
        sys.exit("\nThe install was interrupted. Run the same command again to finish it.")
    if testing:
        os.chdir(ROOT)
        return run([PYTHON, "-m", "pytest"] + arguments[1:])
    return run([PYTHON, "-m", "triolearn"] + arguments)


def run(command):
    # type: (list[str]) -> int
    sys.stdout.flush()
    if os.name != "nt":
        os.execvp(command[0], command)
    try:
        return subprocess.call(command)  # On Windows, exec would hand the terminal back too early.
    except KeyboardInterrupt:
        return 130


def succeeds(command):
    # type: (list[str]) -> bool
    with open(os.devnull, "w") as nowhere:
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
    with open(os.path.join(ROOT, "pyproject.toml"), "rb") as file:
        project = hashlib.sha256(file.read()).hexdigest()
    place = hashlib.sha256(os.fsencode(ROOT)).hexdigest()  # An environment that has been moved no longer works.
    stamp = read(STAMP).split()
    is_sound = place in stamp and succeeds([PYTHON, "-c", ""])
    if is_sound and project in stamp and (not testing or "test" in stamp):
        return
    try:
        if is_sound:
            os.remove(STAMP)
        else:
            make_environment()
        install(".[test]" if testing else ".")
        with open(STAMP, "w") as written:
            written.write(" ".join([place, project, "test" if testing else ""]))
    except OSError as error:
        sys.exit("Could not write to %s (%s). Move the project to a folder of your own." % (VENV, error.strerror))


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
    print("Setting up triolearn. This takes a minute or two, and only this once.")
    sys.stdout.flush()
    if os.path.exists(STAMP):
        os.remove(STAMP)
    if os.path.exists(VENV):
        shutil.rmtree(VENV)
    os.mkdir(VENV)
    with_progress([base, "-m", "venv", VENV], "Making an environment")


def install(target):
    # type: (str) -> None
    options = ["--disable-pip-version-check", "--no-input", "--progress-bar", "off"]
    with_progress([PYTHON, "-m", "pip", "install"] + options + ["--editable", target], "Installing")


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
        sys.exit(
            "%s\n\nThat step failed; the whole log is in %s.\n"
            "The first start needs the internet and about 1 GB of disk. Check both, then run this again."
            % ("\n".join(read(LOG).splitlines()[-6:]), LOG)
        )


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


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
