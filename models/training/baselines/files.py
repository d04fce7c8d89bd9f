"""Reads what `askmason data paper` wrote, and writes what `askmason eval paper` reads."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

VERSION = 1


@dataclass
class Row:
    """One IGLU instruction."""

    id: str
    instruction: str
    summary: str
    state: str
    blocks: list[list[int]]  # x, y, z, colour
    unclear: bool
    question: str | None
    dropped: list[int]  # the pool's questions that name an absent colour


@dataclass
class Rows:
    pool: list[str]
    train: list[Row]
    val: list[Row]
    test: list[Row]


def read_export(path: Path) -> dict[str, Any]:
    mend = f"write it with: askmason data paper --out {path.parent}"
    try:
        content: dict[str, Any] = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise SystemExit(f"{path} is missing or damaged; {mend}") from error
    if content.get("version") != VERSION:
        raise SystemExit(f"{path} has version {content.get('version')}; {mend}")
    return content


def read_rows(run: Path) -> Rows:
    content = read_export(run / "rows.json")
    return Rows(content["pool"], *([Row(**row) for row in content[split]] for split in ("train", "val", "test")))


def write_result(run: Path, name: str, **content: object) -> None:
    run.mkdir(parents=True, exist_ok=True)
    (run / f"{name}.json").write_text(json.dumps({"version": VERSION, **content}) + "\n")
    print(f"Wrote {run / name}.json")
