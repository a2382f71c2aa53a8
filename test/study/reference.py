"""Writes ratings.csv, which is invented, and what SciPy and `krippendorff` make of it.

pip install scipy pandas krippendorff
python test/study/reference.py
"""

import json
from itertools import combinations
from pathlib import Path

import krippendorff
import numpy as np
import pandas as pd
from scipy import stats

HERE = Path(__file__).parent
QUALITY = {"alder": 75, "birch": 70, "cedar": 50, "damson": 35}
BIAS = {"r1": 10, "r2": -10, "r3": 0, "r4": 20, "flat": None}
SCALES = {"Slider": "interval", "Likert": "ordinal", "Sound": "nominal"}


def invent():
    random = np.random.default_rng(7)
    rows = []
    for system, quality in QUALITY.items():
        for number in range(14 if system != "cedar" else 9):
            for rater in random.choice(list(BIAS), random.integers(1, 4), replace=False):
                bias = BIAS[rater]
                score = 60 if bias is None else int(np.clip(random.normal(quality + bias, 15), 0, 100))
                likert = None if random.random() < 0.1 else 1 + score // 21
                rows.append([system, f"i{number}", rater, score, likert, "yes" if score > 55 else "no"])
    return pd.DataFrame(rows, columns=["system", "input", "rater", *SCALES]).astype({"Likert": "Int64"})


def interval(values):
    return list(stats.t.interval(0.95, len(values) - 1, values.mean(), stats.sem(values)))


def analyse(table, name):
    column = table[name].map({"yes": 1, "no": 0}) if name == "Sound" else table[name]
    rated = table.assign(score=column.astype(float)).dropna(subset="score")
    by_rater = rated.groupby("rater").score
    rated["z"] = by_rater.transform(lambda own: stats.zscore(own) if own.nunique() > 1 else own * 0)
    outputs = rated.groupby(["system", "input"])[["score", "z"]].mean()
    grid = rated.pivot(index="rater", columns=["system", "input"], values="score")
    z = {system: outputs.z[system].round(9) for system in QUALITY}
    return {
        "alpha": krippendorff.alpha(grid.to_numpy(), level_of_measurement=SCALES[name]),
        "systems": {
            system: {
                "mean": own.score.mean(),
                "meanInterval": interval(own.score),
                "z": own.z.mean(),
                "zInterval": interval(own.z),
            }
            for system, own in outputs.groupby("system")
        },
        "p": [
            stats.mannwhitneyu(z[a], z[b], use_continuity=False, method="asymptotic").pvalue
            for a, b in combinations(QUALITY, 2)
        ],
    }


table = invent()
table.to_csv(HERE / "ratings.csv", index=False)
xs, ys = [1, 2, 2, 4, 7, 7, 9, 12], [3, 1, 4, 4, 9, 5, 11, 8]
expected = {
    "criteria": {name: analyse(table, name) for name in SCALES},
    "correlated": {
        "xs": xs,
        "ys": ys,
        "pearson": list(stats.pearsonr(xs, ys)),
        "spearman": list(stats.spearmanr(xs, ys)),
    },
    "ranksums": list(stats.ranksums([1, 4, 6, 9, 10], [2, 3, 5, 0.5])),
    "signs": [[a, b, stats.binomtest(a, a + b).pvalue] for a, b in [(6, 0), (2, 9), (5, 4), (2600, 2450)]],
}
(HERE / "expected.json").write_text(json.dumps(expected, indent=2) + "\n")
