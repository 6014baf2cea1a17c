"""Each release's own tests against today's code. Other arguments go to pytest.

make released-tests RELEASE=2 ARGS="tests/engine -k luck"
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from pytest import ExitCode

from tests.support.releases import COMMITS, ROOT, unpack


def assemble(release):
    """Today's tree with that release's tests. It stays, for looking into a failure."""
    folder = ROOT / ".released" / release
    shutil.rmtree(folder, ignore_errors=True)
    # Release 2's tests import the example pack from its manual.
    unpack(release, folder, "tests", *(["docs/library.md"] if release == "2" else []))
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", ":!tests"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file() and not (folder / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def run(release, arguments):
    print(f"Release {release} ({COMMITS[release]})", flush=True)
    folder = assemble(release)
    command = [sys.executable, "-m", "pytest", "-p", "plugin", f"--release={release}", *arguments]
    path = os.pathsep.join(map(str, (folder, Path(__file__).parent)))
    return subprocess.call(command, cwd=folder, env=os.environ | {"PYTHONPATH": path})


def main():
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--release", choices=COMMITS, action="append")
    options, arguments = parser.parse_known_args()
    codes = {run(release, arguments) for release in options.release or COMMITS}
    # A `-k` may match nothing in one of the releases.
    sys.exit(codes - {ExitCode.NO_TESTS_COLLECTED} != {ExitCode.OK})


if __name__ == "__main__":
    main()
