"""The records that results hold. Fields are named as in the command line's JSON, and there may be more."""

from typing import Any, Literal, TypedDict

Part = Literal["train", "dev", "test"]
Status = Literal["pending", "accepted", "rejected", "needs-fix"]
Origin = Literal["person", "post-edited", "machine", "imported"]
Split = Literal["standard", "constrained", "unseen", "keep"]
Format = Literal[
    "webnlg-xml",
    "webnlg-json",
    "webnlg-enriched",
    "jsonl",
    "publish",
    "gem",
    "dart",
    "references",
    "parallel",
    "csv",
    "xlsx",
]
Statistics = dict[str, Any]


class Progress(TypedDict, total=False):
    message: str
    done: int
    total: int


class Input(TypedDict):
    id: str
    category: str
    triples: list[list[str]]
    originals: list[list[list[str]]]
    texts: int
    eid: str | None
    split: Part | None


class _Worded(TypedDict):
    id: str
    input: str
    category: str
    text: str
    language: str
    status: Status
    origin: Origin


class Text(_Worded):
    outOfDate: bool
    author: str


class Pair(_Worded):
    triples: list[list[str]]
    split: Part | None


class Finding(TypedDict):
    validator: str
    level: str
    message: str


class CheckedText(TypedDict):
    id: str
    text: str
    lang: str
    category: str
    coverage: float
    faithfulness: float
    triples: list[Literal["expressed", "missing", "not-checked"]]
    findings: list[Finding]


class SavedText(TypedDict):
    id: str
    findings: list[Finding]


class Counts(TypedDict):
    entries: int
    texts: int


class Imported(Counts):
    recognised: int


class ImportedKb(TypedDict):
    triples: int
    added: int


class SelectedTree(TypedDict):
    triples: list[list[str]]
    size: int
    score: float


class Selection(TypedDict):
    added: int
    trees: list[SelectedTree]


class Release(Counts):
    id: str
    name: str
    createdAt: str
    parts: dict[Part, Counts]


class Exported(Counts):
    out: str
    files: int


class Draft(TypedDict):
    id: str
    input: str
    text: str
    model: str
    language: str
    state: str
    findings: list[Finding]
    faithfulness: float


class RankedSystem(TypedDict):
    system: str
    mean: float
    z: float
    rank: int


class Criterion(TypedDict):
    name: str
    alpha: float | None
    systems: list[RankedSystem]


class TestInput(TypedDict):
    name: str
    category: str
    triples: list[list[str]]
    references: list[str]


class SystemScores(TypedDict):
    name: str
    bleu: float | None
    chrf: float | None
    chrfpp: float | None
    ter: float | None
    faithfulness: float | None
