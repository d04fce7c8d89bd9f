import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]


def node(*words, stdin=None):
    command = ["node", *map(str, words)]
    return subprocess.run(command, cwd=ROOT, check=True, input=stdin, stdout=subprocess.PIPE, text=True).stdout
