"""From a table of inputs and texts to a `datasets` object. The table's rows are model-written."""

from pathlib import Path

import datasets

import espalier

with espalier.create("bridges.espalier") as project:
    project.import_corpus(Path(__file__).with_name("bridges.csv"), licence="CC0 1.0")
    print(project.check().to_pandas()[["text", "coverage", "faithfulness"]])
    project.release("1.0", title="Bridges", authors=["Orla Lab"], ratios={"train": 60, "dev": 20, "test": 20})
    project.export_release("1.0", "bridges-1.0", format="publish")

print(datasets.load_dataset("bridges-1.0"))
