"""The numbers that accessors point to, each read only after its place has been checked."""

from collections.abc import Iterator, Sequence
from struct import Struct
from typing import Any

from game.view.gltf.document import Document, ModelError, damaged
from game.view.gltf.schema import Accessor, BufferView, Sparse

Element = tuple[Any, ...]  # of floats, or of ints where the file has them and does not call them normalized

_CODES = {5120: "b", 5121: "B", 5122: "h", 5123: "H", 5125: "I", 5126: "f"}
_FULL_SCALE = {5120: 127, 5121: 255, 5122: 32767, 5123: 65535, 5125: 2**32 - 1}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
# Any number of accessors, skins and morph targets can share the same few bytes.
_MAX_ROWS = 20_000_000
LOOK_UP = 50  # what finding an accessor, a joint or a morph target costs, in rows


class Accessors:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._rows_read = 0

    def count(self, index: int) -> int:
        return self._document.get(Accessor, index).count

    def whole_numbers(self, index: int, shape: str, wanted: Sequence[int]) -> Iterator[Element]:
        if self._document.get(Accessor, index).component_type not in (5121, 5123, 5125):
            raise damaged(f"accessors[{index}] must hold whole numbers with no sign")
        return self._stored(index, (shape,), wanted)

    def rows(
        self, index: int, shapes: Sequence[str], wanted: Sequence[int], fractions: bool = False
    ) -> Iterator[Element]:
        """`wanted` is in rising order. Whole numbers that can only be `fractions` are taken as normalized."""
        accessor, rows = self._document.get(Accessor, index), self._stored(index, shapes, wanted)
        if (accessor.normalized or fractions) and (full := _FULL_SCALE.get(accessor.component_type)):
            return (tuple([max(number / full, -1) for number in row]) for row in rows)
        return rows

    def _stored(self, index: int, shapes: Sequence[str], wanted: Sequence[int]) -> Iterator[Element]:
        accessor = self._document.get(Accessor, index)
        if accessor.type not in shapes:
            raise damaged(f"accessors[{index}] must be of the type {' or '.join(shapes)}")
        if wanted and wanted[-1] >= accessor.count:
            raise damaged(
                f"it needs element {wanted[-1]:,} of accessors[{index}], which has {accessor.count:,}"
            )
        self.spend(len(wanted) + LOOK_UP)
        layout = Struct(f"<{_WIDTHS[accessor.type]}{_CODES[accessor.component_type]}")
        if accessor.buffer_view is None:
            data, stride = memoryview(bytes(layout.size)), 0
        else:
            stride = self._document.get(BufferView, accessor.buffer_view).byte_stride or layout.size
            length = (accessor.count - 1) * stride + layout.size if accessor.count else 0
            data = self._span(index, accessor.buffer_view, accessor.byte_offset, length)
        unpack = layout.unpack_from
        if accessor.sparse is None:
            return (unpack(data, row * stride) for row in wanted)
        changed = self._sparse(index, accessor.sparse, layout)
        return (changed.get(row) or unpack(data, row * stride) for row in wanted)

    def _sparse(self, index: int, sparse: Sparse, layout: Struct) -> dict[int, Element]:
        key = Struct(f"<{_CODES[sparse.indices.component_type]}")
        keys, values = (
            each.iter_unpack(self._span(index, part.buffer_view, part.byte_offset, sparse.count * each.size))
            for part, each in ((sparse.indices, key), (sparse.values, layout))
        )
        self.spend(sparse.count)
        return {row: value for (row,), value in zip(keys, values, strict=True)}

    def _span(self, index: int, view: int, offset: int, length: int) -> memoryview:
        data = self._document.view(view)
        if offset + length > len(data):
            raise damaged(f"accessors[{index}] runs past the end of bufferViews[{view}]")
        return data[offset : offset + length]

    def spend(self, rows: int) -> None:
        self._rows_read += rows
        if self._rows_read > _MAX_ROWS:
            raise ModelError(f"its meshes come to more than {_MAX_ROWS:,} elements of data; simplify them")
