import os
from pathlib import Path

import pytest

os.environ.setdefault("ESPALIER_CLI", str(Path(__file__).parents[2] / "out" / "main" / "cli.js"))


@pytest.fixture(autouse=True)
def _scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ESPALIER_HOME", str(tmp_path.parent / "home"))
