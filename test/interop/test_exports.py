"""The tools that researchers use, run on a release's exports. The texts are model-written."""

import json
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import datasets
import mlcroissant
import pandas
import pytest
from label_studio_sdk.label_interface import LabelInterface

import espalier

AWKWARD = '=Mill 0, "the old one",\u2028opened\x85in\n1900 😀.'
PARTS = {"train": range(6), "dev": range(6, 9), "test": range(9, 13)}
ORCID = "0000-0002-1825-0097"


def english(n):
    """The last mill has fewer texts than the others, so that its references are padded."""
    texts = [f"Mill {n} was opened in the year {1900 + n}.", f"In {1900 + n}, Mill {n} opened.", AWKWARD]
    return texts[: 1 if n == 12 else 3 if n in (0, 9) else 2]


def rows():
    for part, numbers in PARTS.items():
        for n in numbers:
            texts = [(text, "en") for text in english(n)] + [(f"Мельница {n} открыта в {1900 + n}.", "ru")]
            yield {
                "split": part,
                "category": "Mill",
                "triples": [f"Mill_{n} | opened | {1900 + n}"],
                "lex": [{"text": text, "lang": lang} for text, lang in texts],
                # Train has none, so the type of this list cannot be guessed from it.
                "links": [f"Mill_{n} | sameAs | Мельница_{n}"] if part == "test" else [],
            }


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("interop")
    (folder / "mills.jsonl").write_text("\n".join(map(json.dumps, rows())))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ESPALIER_HOME", str(folder / "home"))
        with espalier.create(folder / "lab.espalier") as created:
            created.import_corpus(folder / "mills.jsonl")
            citation = {"title": 'Mills: "old" & new', "licence": "CC BY-SA 4.0", "doi": "10.1234/mills.1"}
            authors = [f"Ó Néill, Ana <{ORCID}>", "Orla Lab"]
            created.release("1.0", split="keep", authors=authors, notes="One\u2028note\x7f: #1", **citation)
            created.release("English", split="keep", languages=["en"])
            # Release 2.0 has spans too.
            created.call("layers.suggest", {"accept": True})
            created.release("2.0", split="keep", authors=authors, **citation)
            created.release("held", split="unseen", licence="Ask us")
            yield created


@pytest.fixture
def export(project, tmp_path):
    def write(format, release="1.0"):
        return Path(project.export_release(release, tmp_path / format, format=format)["out"])

    return write


@pytest.mark.filterwarnings("ignore::espalier.EspalierWarning")
@pytest.mark.parametrize("release", ["1.0", "held", "2.0"])
@pytest.mark.parametrize("format", ["jsonl", "publish"])
def test_datasets_and_pandas_read_every_field(export, format, release):
    folder = export(format, release)
    loaded = datasets.load_dataset(str(folder))
    assert sum(map(len, loaded.values())) == 13
    for part, dataset in loaded.items():
        path = folder / part / f"{part}.jsonl"
        written = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
        assert dataset.to_list() == written
        assert list(pandas.read_json(path, lines=True)["lex"]) == [row["lex"] for row in written]


def test_datasets_reads_gem(export):
    loaded = datasets.load_dataset(str(export("gem", "English")))
    assert {part: len(rows) for part, rows in loaded.items()} == {"train": 13, "validation": 3, "test": 4}
    assert loaded["train"][2]["target"] == AWKWARD
    assert loaded["test"][0]["references"] == english(9)


def test_datasets_reads_each_language_of_gem(export):
    folder = export("gem")
    assert datasets.load_dataset(str(folder), "ru")["test"][0]["target"] == "Мельница 9 открыта в 1909."
    assert len(pandas.read_json(folder / "train" / "en" / "train.jsonl", lines=True)) == 13


def test_datasets_and_pandas_read_dart(export):
    path = export("dart", "English") / "test" / "test.json"
    [first, *_] = datasets.load_dataset("json", data_files=str(path), split="train")
    assert first["tripleset"] == [["Mill_9", "opened", "1909"]]
    assert [each["text"] for each in pandas.read_json(path)["annotations"][0]] == english(9)


def test_pandas_reads_the_tables(export):
    texts = [text["text"] for row in rows() for text in row["lex"]]
    assert list(pandas.read_excel(export("xlsx") / "corpus.xlsx")["text"]) == texts
    # An apostrophe keeps a spreadsheet from running the text that starts like a formula.
    guarded = [f"'{text}" if text == AWKWARD else text for text in texts]
    assert list(pandas.read_csv(export("csv") / "corpus.csv")["text"]) == guarded


def test_what_pandas_and_datasets_write_comes_back(project, export, tmp_path):
    project.pairs().to_pandas().to_csv(tmp_path / "pairs.csv")
    project.pairs().to_dataset().to_json(tmp_path / "pairs.json")
    datasets.load_dataset(str(export("jsonl")), split="test").to_json(tmp_path / "test.jsonl")
    for name, entries in [("pairs.csv", 13), ("pairs.json", 13), ("test.jsonl", 4)]:
        again = project.import_corpus(tmp_path / name, dry_run=True)
        assert (again["entries"], again["texts"], again["recognised"]) == (0, 0, entries), name


def test_parallel_files_line_up_for_python(export):
    folder = export("parallel", "English") / "train"
    for name in ("source", "target", "ids"):
        assert len((folder / f"train.{name}").read_text("utf-8").splitlines()) == 13


def test_sacrebleu_scores_the_references_as_espalier_does(project, export, tmp_path):
    outputs = [f"Mill {n} was opened in {1900 + n}." for n in PARTS["test"]]
    (tmp_path / "outputs.txt").write_text("\n".join(outputs) + "\n")
    references = sorted((export("references", "English") / "test").glob("reference*"))
    assert len(references) == 3
    printed = run("sacrebleu", *references, "-i", tmp_path / "outputs.txt", "-m", "bleu", "chrf", "-w", "4")
    project.add_outputs("mills", outputs, release="English")
    [ours] = project.scores()
    assert [each["score"] for each in json.loads(printed)] == pytest.approx(
        [ours["bleu"], ours["chrf"]], abs=1e-3
    )


def test_mlcroissant_validates_the_metadata_and_reads_every_field(export):
    folder = export("publish", "2.0")
    run("mlcroissant", "validate", "--jsonld", folder / "croissant.json")
    dataset = mlcroissant.Dataset(folder / "croissant.json")
    assert not dataset.metadata.issues.warnings

    def plain(value):
        if isinstance(value, dict):
            return {key.rsplit("/", 1)[1]: plain(each) for key, each in value.items()}
        if isinstance(value, list):
            return [plain(each) for each in value]
        return value.decode() if isinstance(value, bytes) else value

    lines = (folder / "test" / "test.jsonl").read_text("utf-8").splitlines()
    assert plain(list(dataset.records("test"))) == [json.loads(line) for line in lines]


def test_cffconvert_validates_and_converts_the_citation(export):
    path = export("publish") / "CITATION.cff"
    assert "are valid" in run("cffconvert", "--validate", "-i", path)
    assert "author = {Ó Néill, Ana and Orla Lab}" in run("cffconvert", "-f", "bibtex", "-i", path)
    converted = json.loads(run("cffconvert", "-f", "zenodo", "-i", path))
    ours = json.loads(path.with_name(".zenodo.json").read_text("utf-8"))
    for field in ("creators", "title", "version", "publication_date"):
        assert ours[field] == converted[field]


def test_a_release_with_no_citation_is_valid_too(export):
    with pytest.warns(espalier.EspalierWarning):
        folder = export("publish", "held")
    assert "are valid" in run("cffconvert", "--validate", "-i", folder / "CITATION.cff")
    assert not mlcroissant.Dataset(folder / "croissant.json").metadata.issues.errors


def test_python_finds_each_span_at_its_offsets(export):
    found = [
        (text[start:end], words)
        for row in datasets.load_dataset(str(export("publish", "2.0")), split="train")
        for at, text in enumerate(row["lex"]["text"])
        for start, end, words in zip(
            *(row["spans"][key][at] for key in ("start", "end", "text")), strict=True
        )
    ]
    assert any("😀" in words for _, words in found)
    assert all(sliced == words for sliced, words in found)


@pytest.fixture(scope="module")
def sample(project):
    with espalier.create(Path(project.path).with_name("sample.espalier"), sample=True) as created:
        yield created


@pytest.mark.parametrize("task", ["single", "merge", "vote"])
def test_label_studio_takes_our_config_and_tasks(sample, tmp_path, task):
    sample.call("crowd.export", {"task": task, "platform": "label-studio", "limit": 2, "out": tmp_path})
    config = (tmp_path / "labelling-config.xml").read_text("utf-8")
    interface = LabelInterface(config)
    interface.validate()
    tasks = json.loads((tmp_path / "tasks.json").read_text("utf-8"))
    assert tasks
    assert all(interface.validate_task(each) for each in tasks)
    values = {tag.get("value", "") for tag in ElementTree.fromstring(config).iter()}
    assert {value[1:] for value in values if value.startswith("$")} <= tasks[0]["data"].keys()
