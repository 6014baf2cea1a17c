"""The releases, unpacked from this repository's history."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
COMMITS = {"1": "7539bd7", "2": "8ff9ec0"}
LATEST = max(COMMITS, key=int)


def unpack(release, folder, *paths):
    """Put these paths of a release, or all of it, in a new folder."""
    archive = subprocess.check_output(["git", "archive", COMMITS[release], *paths], cwd=ROOT)
    folder.mkdir(parents=True)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return folder
