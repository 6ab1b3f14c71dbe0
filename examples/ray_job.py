"""Extracts from a CSV of documents on Ray Data: ray_job.py MODEL SCHEMA DOCUMENTS.csv FOLDER"""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

import ray

import ferrule

THREADS = 1


class Extract:
    """Each actor loads the model once."""

    def __init__(self, model: str, schema: str) -> None:
        self.model = ferrule.Model(model, threads=THREADS)
        self.schema = schema

    def __call__(self, batch: dict[str, Any]) -> dict[str, Any]:
        rows = [asdict(row) for row in self.model.extract(self.schema, batch["text"])]
        columns = {key: [json.dumps(row[key]) for row in rows] for key in ("data", "fields", "cut")}
        columns["status"] = [row["status"] for row in rows]
        columns["error"] = [row["error"] or "" for row in rows]
        return {"id": batch["id"], **columns}


def main(model: str, schema_file: str, documents: str, folder: str) -> None:
    ray.init()
    # Reading and writing need a core too.
    actors = max(1, int(ray.cluster_resources()["CPU"] - 1) // THREADS)
    ray.data.read_csv(documents).map_batches(
        Extract,
        fn_constructor_args=(model, Path(schema_file).read_text()),
        batch_size=64,
        num_cpus=THREADS,
        compute=ray.data.ActorPoolStrategy(size=actors),
    ).write_parquet(folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
