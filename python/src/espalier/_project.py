"""Each method passes its arguments to the library's method of that name, where all the rules are."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, cast

from . import _types as t
from ._pipe import OnProgress, request
from ._records import Records, drawn

Path = str | os.PathLike[str]
# A list of dictionaries, a data frame or a dataset.
Rows = Iterable[Any]
TextChoice = Literal["all", "not-rejected", "accepted"]


def _options(arguments: Mapping[str, object], *positional: str) -> dict[str, object]:
    """A method's keyword arguments, from its `locals()`."""
    return {name: value for name, value in arguments.items() if name not in ("self", *positional)}


class Project:
    """A project file. `espalier.open` and `espalier.create` give one.

    Set `on_progress` to follow long calls. An interrupt cancels a call, which then changes nothing.
    """

    def __init__(self, path: str, author: str | None, on_progress: OnProgress | None) -> None:
        self.path = path
        self.author = author
        self.on_progress = on_progress

    def __repr__(self) -> str:
        return f"espalier.open({self.path!r})"

    def __enter__(self) -> "Project":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _run(self, method: str, arguments: Mapping[str, object], *positional: str) -> Any:
        args = [arguments[name] for name in positional]
        options = _options(arguments, *positional)
        return request(method, args, options, self.on_progress, project=self.path, author=self.author)

    def import_kb(
        self,
        paths: Path | Iterable[Path],
        *,
        category: str | None = None,
        key: str | None = None,
        label: str | None = None,
        mapping: Path | None = None,
        replace: str | None = None,
        skip_bad_lines: bool = False,
        licence: str | None = None,
        attribution: str | None = None,
        encoding: str | None = None,
    ) -> t.ImportedKb:
        """Loads RDF files or tables as the knowledge base."""
        return cast(t.ImportedKb, self._run("importKb", locals(), "paths"))

    def import_corpus(
        self,
        sources: Path | Iterable[Path],
        *,
        dry_run: bool = False,
        take_file: bool = False,
        licence: str | None = None,
        attribution: str | None = None,
        encoding: str | None = None,
    ) -> t.Imported:
        """Adds WebNLG, DART, E2E, JSON Lines or a table of inputs and texts. Counts what is new."""
        return cast(t.Imported, self._run("importCorpus", locals(), "sources"))

    def select(
        self,
        category: str,
        *,
        budget: int | None = None,
        per_root: int | None = None,
        roots: int | None = None,
        sizes: Iterable[int] | None = None,
        best: int | None = None,
        seed: int | None = None,
        dry_run: bool = False,
    ) -> t.Selection:
        """Plans `budget` new inputs. Without a budget, adds the best trees of each root."""
        selection = self._run("select", locals(), "category")
        return {"added": selection["added"], "trees": drawn(selection["trees"])}

    def inputs(
        self,
        *,
        search: str | None = None,
        category: str | None = None,
        size: int | None = None,
        shape: str | None = None,
        property: str | None = None,
        entity: str | None = None,
        status: str | None = None,
        lang: str | None = None,
        origin: t.Origin | None = None,
    ) -> Records[t.Input]:
        return drawn(self._run("inputs", locals()))

    def texts(
        self,
        *,
        search: str | None = None,
        category: str | None = None,
        size: int | None = None,
        shape: str | None = None,
        property: str | None = None,
        entity: str | None = None,
        status: str | None = None,
        lang: str | None = None,
        origin: t.Origin | None = None,
    ) -> Records[t.Text]:
        return Records(self._run("texts", locals()))

    def pairs(
        self,
        *,
        search: str | None = None,
        category: str | None = None,
        size: int | None = None,
        shape: str | None = None,
        property: str | None = None,
        entity: str | None = None,
        status: str | None = None,
        lang: str | None = None,
        origin: t.Origin | None = None,
    ) -> Records[t.Pair]:
        """Each text with its input's triples: rows to train on."""
        return drawn(self._run("pairs", locals()))

    def add_text(
        self,
        input: str,
        text: str,
        *,
        lang: str | None = None,
        accept: bool = False,
        override: str | None = None,
    ) -> t.SavedText:
        """Saves a person's text. `override` says why it may stand although a validator blocks it."""
        return cast(t.SavedText, self._run("addText", locals(), "input", "text"))

    def check(self, *, advice: bool = False, meaning: bool = False) -> Records[t.CheckedText]:
        return Records(self._run("check", locals()))

    def stats(
        self,
        *,
        all: bool = False,
        categories: Sequence[str] | None = None,
        language: str | None = None,
        texts: TextChoice | None = None,
        origins: Sequence[t.Origin] | None = None,
    ) -> t.Statistics:
        """The counts, or with `all` every measure."""
        return cast(t.Statistics, self._run("stats", locals()))

    def release(
        self,
        name: str,
        *,
        split: t.Split | None = None,
        ratios: Mapping[t.Part, float] | None = None,
        seed: int | None = None,
        categories: Sequence[str] | None = None,
        sizes: Iterable[int] | None = None,
        languages: Sequence[str] | None = None,
        held_out_categories: Sequence[str] | None = None,
        notes: str | None = None,
        strict: bool = False,
        title: str | None = None,
        authors: Sequence[str] | None = None,
        licence: str | None = None,
        doi: str | None = None,
        attribution: str | None = None,
    ) -> t.Release:
        """Freezes the accepted texts, for good."""
        return cast(t.Release, self._run("release", locals(), "name"))

    def releases(self) -> Records[t.Release]:
        """Newest first."""
        return Records(self._run("releases", {}))

    def export_release(
        self,
        name: str,
        out: Path,
        *,
        format: t.Format = "webnlg-xml",
        votes: bool = False,
        overwrite: bool = False,
        title: str | None = None,
        authors: Sequence[str] | None = None,
        licence: str | None = None,
        doi: str | None = None,
    ) -> t.Exported:
        """`out` is a folder, or a name that ends in `.zip`."""
        return cast(t.Exported, self._run("exportRelease", locals(), "name", "out"))

    def add_drafts(
        self, drafts: Rows, *, model: str | None = None, language: str | None = None
    ) -> dict[str, int]:
        """Each has an `input`'s id and a `text`, and may have its own `model` and `language`."""
        return dict(self._run("addDrafts", locals(), "drafts"))

    def drafts(
        self, *, category: str | None = None, language: str | None = None, model: str | None = None
    ) -> Records[t.Draft]:
        return Records(self._run("drafts", locals()))

    def test_inputs(
        self,
        *,
        release: str | None = None,
        corpus: Path | None = None,
        set: str | None = None,
        part: t.Part | Literal["all"] | None = None,
        language: str | None = None,
    ) -> Records[t.TestInput]:
        """The inputs that a system must answer, in order. The project keeps the test set."""
        return drawn(self._run("testInputs", locals()))

    def add_outputs(
        self,
        system: str,
        outputs: Iterable[str],
        *,
        release: str | None = None,
        corpus: Path | None = None,
        set: str | None = None,
        part: t.Part | Literal["all"] | None = None,
        language: str | None = None,
        replace: bool = False,
    ) -> dict[str, Any]:
        """One output for each of `test_inputs`."""
        return dict(self._run("addOutputs", locals(), "system", "outputs"))

    def scores(self, *, set: str | None = None) -> Records[t.SystemScores]:
        """By falling BLEU."""
        return Records(self._run("scores", locals()))

    def add_ratings(
        self,
        study: str,
        ratings: Rows,
        *,
        criteria: Sequence[str] | None = None,
        test_set: str | None = None,
        scale: Literal["ordinal", "interval"] | None = None,
        lower_is_better: Sequence[str] | None = None,
        replace: bool = False,
    ) -> dict[str, Any]:
        """Each has a `system`, an `input`, a `rater` and its answers. A new name makes a study."""
        return dict(self._run("addRatings", locals(), "study", "ratings"))

    def study_results(self, study: str) -> Records[t.Criterion]:
        return Records(self._run("studyResults", locals(), "study"))

    def undo(self) -> dict[str, str]:
        """Takes back the author's latest change."""
        return dict(self._run("undo", {}))

    def call(self, operation: str, input: Mapping[str, object] | None = None) -> Any:
        """Any operation, as `espalier call` runs it."""
        return self._run("call", {"operation": operation, "input": input or {}}, "operation", "input")

    def close(self) -> None:
        """Lets go of the file now, and not a second after the last call. The next call opens it again."""
        self._run("close", {})


def open(path: Path, *, author: str | None = None, on_progress: OnProgress | None = None) -> Project:
    """`author` is who is working: by default, the system user."""
    opened = request("open", [path], {"author": author}, on_progress)
    return Project(opened["path"], author, on_progress)


def create(
    path: Path, *, sample: bool = False, author: str | None = None, on_progress: OnProgress | None = None
) -> Project:
    """Makes a project file, empty or the sample, and opens it. An existing file is refused."""
    created = request("create", [path], {"author": author, "sample": sample}, on_progress)
    return Project(created["path"], author, on_progress)


def check(
    source: Path,
    *,
    advice: bool = False,
    meaning: bool = False,
    encoding: str | None = None,
    on_progress: OnProgress | None = None,
) -> Records[t.CheckedText]:
    """Checks a corpus file, a folder or a project, and changes nothing."""
    return Records(request("check", [source], _options(locals(), "source", "on_progress"), on_progress))


def stats(
    sources: Path | Iterable[Path],
    *,
    all: bool = False,
    categories: Sequence[str] | None = None,
    language: str | None = None,
    texts: TextChoice | None = None,
    origins: Sequence[t.Origin] | None = None,
    encoding: str | None = None,
    on_progress: OnProgress | None = None,
) -> t.Statistics:
    """Measures files, folders, projects or `PROJECT@RELEASE`s as one corpus."""
    return dict(request("stats", [sources], _options(locals(), "sources", "on_progress"), on_progress))
