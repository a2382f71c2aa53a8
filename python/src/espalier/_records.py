from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeVar, overload

from ._pipe import request

if TYPE_CHECKING:
    import datasets
    import pandas

Record = TypeVar("Record", bound=Mapping[str, object])


def _extra(name: str) -> Any:
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        raise ImportError(f"This needs {name}. Run `pip install {name}`.") from error


class Records(list[Record]):
    """A list of dictionaries."""

    @overload
    def __getitem__(self, index: SupportsIndex) -> Record: ...
    @overload
    def __getitem__(self, index: slice) -> "Records[Record]": ...
    def __getitem__(self, index: SupportsIndex | slice) -> "Record | Records[Record]":
        if isinstance(index, slice):
            return Records(super().__getitem__(index))
        return super().__getitem__(index)

    def _columns(self) -> dict[str, list[object]]:
        # JSON leaves out a field that has no value, so the first record need not have them all.
        names = dict.fromkeys(name for record in self for name in record)
        return {name: [record.get(name) for record in self] for name in names}

    def to_pandas(self) -> "pandas.DataFrame":
        frame: pandas.DataFrame = _extra("pandas").DataFrame(self._columns())
        return frame

    def to_dataset(self) -> "datasets.Dataset":
        return _extra("datasets").Dataset.from_dict(self._columns())


class Tree:
    """Triples that draw themselves in a notebook."""

    def __init__(self, triples: Iterable[Sequence[str]]) -> None:
        self.triples = list(triples)

    def svg(self) -> str:
        return str(request("treeSvg", [self.triples], {}))

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        return "\n".join(" | ".join(triple) for triple in self.triples)


class _Drawn(dict[str, Any]):
    def _repr_svg_(self) -> str:
        return Tree(self["triples"]).svg()


def drawn(records: Iterable[Mapping[str, Any]]) -> Records[Any]:
    """Records with `triples`, each of which shows as its tree in a notebook."""
    return Records(_Drawn(record) for record in records)
