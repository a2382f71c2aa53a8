import json
import multiprocessing
import os
import runpy
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import get_args, get_type_hints
from xml.etree import ElementTree

import pytest

import espalier

EXAMPLES = Path(__file__).parents[1] / "examples"


@pytest.fixture
def project():
    with espalier.create("lab.espalier") as created:
        created.import_corpus(EXAMPLES / "bridges.csv")
        yield created


def test_the_example_ends_in_a_dataset(capsys):
    runpy.run_path(str(EXAMPLES / "table_to_dataset.py"))
    assert "DatasetDict({\n    train: Dataset" in capsys.readouterr().out


def test_records_are_plain_and_convert(project):
    pairs = project.pairs()
    assert json.loads(json.dumps(pairs)) == pairs
    assert pairs.to_dataset().to_list() == pairs
    assert list(pairs.to_pandas()["text"]) == [pair["text"] for pair in pairs]
    assert len(pairs[:2].to_pandas()) == 2
    for records in (project.inputs(), project.texts(), project.check()):
        assert len(records.to_dataset()) == len(records.to_pandas()) == len(records) > 0
    assert project.texts(search="nothing").to_pandas().empty


def test_lists_may_be_data_frames_or_datasets(project):
    drafts = (
        project.inputs().to_pandas().rename(columns={"id": "input"}).assign(text="A bridge.", model="toy")
    )
    drafts.loc[0, "model"] = None
    assert project.add_drafts(drafts, model="other")["drafts"] == 5
    assert sorted(draft["model"] for draft in project.drafts()) == ["other", *["toy"] * 4]
    rating = {"system": "a", "input": 1, "rater": "Ben", "fluency": 4}
    assert project.add_ratings("pilot", espalier.Records([rating]).to_dataset())["added"] == 1


def test_the_types_name_every_format(project):
    command = ["node", os.environ["ESPALIER_CLI"], "call", "release.export", "--schema"]
    formats = json.loads(subprocess.check_output(command))["properties"]["format"]["enum"]
    assert sorted(get_args(get_type_hints(project.export_release)["format"])) == sorted(formats)


def test_an_input_draws_itself(project):
    [chain] = project.inputs(search="born")
    drawn = ElementTree.fromstring(chain._repr_svg_()).iter("{http://www.w3.org/2000/svg}text")
    assert {each.text for each in drawn} == {"Tarn Viaduct", "architect", "Ilse Marrow", "birthPlace", "Orla"}
    assert espalier.Tree(chain["triples"])._repr_svg_() == chain._repr_svg_()


def test_a_thousand_calls_from_several_threads_start_no_process(project, monkeypatch):
    monkeypatch.setattr(subprocess, "Popen", None)
    with ThreadPoolExecutor(4) as threads:
        counts = list(threads.map(lambda at: len(project.inputs(size=1 + at % 2)), range(1000)))
    assert counts == [3, 2] * 500


def test_an_interrupt_cancels_and_the_next_call_works(project):
    rows = "".join(f"Mill_{n} | opened | {n},Mill {n} opened in {n}.\n" for n in range(5000))
    Path("mills.csv").write_text(f"triples,text\n{rows}")

    def interrupt(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        espalier.open(project.path, on_progress=interrupt).import_corpus("mills.csv")
    assert len(project.inputs()) == 5


def test_paths_follow_the_working_folder(project):
    project.release("1.0")
    os.mkdir("elsewhere")
    os.chdir("elsewhere")
    project.export_release("1.0", "out", format="csv")
    assert Path("out/corpus.csv").exists()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_child_does_not_disturb_its_parent(project):
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply(project.inputs) == project.inputs()


def test_a_missing_command_says_how_to_install_it(monkeypatch):
    monkeypatch.setenv("ESPALIER_CLI", "gone.js")
    with pytest.raises(espalier.CliError, match=r"ESPALIER_CLI names gone\.js.*npm link"):
        espalier.open("lab.espalier")
    monkeypatch.delenv("ESPALIER_CLI")
    monkeypatch.setenv("PATH", "")
    with pytest.raises(espalier.CliError, match=r"not on the PATH.*npm link"):
        espalier.open("lab.espalier")


@pytest.mark.parametrize(
    "script",
    [
        """console.error("error: unknown command 'pipe'"); process.exit(1);""",
        """console.log('{"espalier": "9.0.0", "protocol": 99}');""",
        """console.log('Hello');""",
    ],
)
def test_another_version_says_how_to_install_this_one(monkeypatch, script):
    Path("other.js").write_text(script)
    monkeypatch.setenv("ESPALIER_CLI", "other.js")
    with pytest.raises(espalier.CliError, match=r"does not match this package.*npm link"):
        espalier.open("lab.espalier")
