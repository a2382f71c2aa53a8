"""A client of Espalier's command line, which builds, curates and releases data-to-text corpora."""

from ._errors import CliError, EspalierError, EspalierWarning
from ._project import Project, check, create, open, stats
from ._records import Records, Tree
from ._types import CheckedText, Finding, Input, Pair, Progress, Release, Text

__all__ = [
    "CheckedText",
    "CliError",
    "EspalierError",
    "EspalierWarning",
    "Finding",
    "Input",
    "Pair",
    "Progress",
    "Project",
    "Records",
    "Release",
    "Text",
    "Tree",
    "check",
    "create",
    "open",
    "stats",
]
