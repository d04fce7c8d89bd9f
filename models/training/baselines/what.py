"""What to ask: runs one of the IGLU data paper's two trained rankers. Its BM25 needs no training."""

import argparse
import time

from baselines import fusion, state_ranker
from baselines.files import read_rows, write_result
from baselines.lists import asked

SYSTEMS = {
    "fusion": (fusion.scores_of, "microsoft/deberta-v3-base"),
    "state": (state_ranker.scores_of, "google-bert/bert-base-uncased"),
}


def main(arguments: argparse.Namespace) -> None:
    rows, began = read_rows(arguments.run), time.time()
    scores_of, default = SYSTEMS[arguments.system]
    name = arguments.encoder or default
    scored = zip(asked(getattr(rows, arguments.split)), scores_of(rows, name, arguments), strict=True)
    write_result(
        arguments.run,
        f"what-{arguments.system}",
        model=name,
        epochs=arguments.epochs,
        minutes=round((time.time() - began) / 60, 1),
        pool=rows.pool,
        scores={row.id: scores.tolist() for row, scores in scored},
    )
