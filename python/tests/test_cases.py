"""The cases that the TypeScript library runs too."""

import json
import re
import warnings
from pathlib import Path

import pytest

import espalier

CASES = json.loads((Path(__file__).parents[2] / "test" / "library" / "cases.json").read_text("utf-8"))


def snake(name):
    return re.sub("[A-Z]", lambda letter: f"_{letter[0].lower()}", name)


def recalled(value, kept):
    if isinstance(value, list):
        return [recalled(each, kept) for each in value]
    if isinstance(value, dict):
        return {key: recalled(each, kept) for key, each in value.items()}
    if not (isinstance(value, str) and value.startswith("$")):
        return value
    for key in value[1:].split("."):
        kept = kept[int(key) if key.isdigit() else key]
    return kept


def part_of(result, wanted):
    """What `result` has in the places that `wanted` names."""
    if isinstance(wanted, dict):
        return {key: part_of(result[key], each) for key, each in wanted.items()}
    if isinstance(wanted, list):
        return [part_of(*pair) for pair in zip(result, wanted, strict=True)]
    return result


def test_cases():
    for name, content in CASES["files"].items():
        Path(name).write_text(content, "utf-8")
    project, kept = None, {}
    for step in CASES["steps"]:
        name = step.get("top") or step["method"]
        method = getattr(espalier if "top" in step else project, snake(name))
        args = recalled(step.get("args", []), kept)
        options = {snake(key): value for key, value in step.get("options", {}).items()}
        if "fails" in step:
            code, message = step["fails"]
            with pytest.raises(espalier.EspalierError, match=re.escape(message)) as failure:
                method(*args, **options)
            assert failure.value.code == code, step
            continue
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", espalier.EspalierWarning)
            result = method(*args, **options)
        if "gives" in step:
            assert part_of(result, step["gives"]) == step["gives"], step
        for warning, note in zip(caught, step.get("notes", []), strict=True):
            assert note in str(warning.message)
        if name in ("open", "create"):
            project = result
        kept[step.get("as")] = result
