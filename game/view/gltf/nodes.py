"""The tree of nodes: which are in the scene, and where each stands."""

from collections.abc import Iterator, Mapping

from panda3d.core import LMatrix4d, LQuaterniond

from game.view.gltf.accessors import Element
from game.view.gltf.document import Document, ModelError, damaged
from game.view.gltf.schema import Node, Scene

Pose = dict[int, dict[str, Element]]  # by node, the properties that a clip has changed

_MAX_NODES = 10_000


class NodeTree:
    def __init__(self, document: Document) -> None:
        if document.count(Node) > _MAX_NODES:
            raise ModelError(f"it has more than {_MAX_NODES:,} nodes")
        self.hidden: set[int] = set()  # besides those that the file hides
        self._document = document
        self._nodes = [document.get(Node, index) for index in range(document.count(Node))]
        self._parents = self._find_parents()
        self._roots = [index for index in range(len(self._nodes)) if index not in self._parents]
        is_z_up = "BP_zup" in document.root.extensions_used
        self._axes = LMatrix4d.ident_mat() if is_z_up else LMatrix4d.y_to_z_up_mat()
        below = self._below(self._roots, with_hidden=True)
        self._at_rest = {index: _local(self._nodes[index], {}) for index in below}
        self._places = self.posed({})
        if len(self._places) < len(self._nodes):
            raise damaged("its nodes must form a tree, and some form a ring")

    def shown(self) -> list[int]:
        """Those of the default scene, or else of the first; all of them, if it has no scenes."""
        document = self._document
        roots = document.get(Scene, document.root.scene).nodes if document.count(Scene) else self._roots
        return list(self._below(roots, with_hidden=False))

    def place(self, index: int) -> LMatrix4d:
        """From the node's own axes to the game's, at rest."""
        self._document.get(Node, index)
        return self._places[index]

    def posed(self, pose: Pose) -> dict[int, LMatrix4d]:
        """The place of every node."""
        places: dict[int, LMatrix4d] = {}
        for index, at_rest in self._at_rest.items():
            local = _local(self._nodes[index], pose[index]) if index in pose else at_rest
            places[index] = local * (places[self._parents[index]] if index in self._parents else self._axes)
        return places

    def with_meshes(self) -> list[int]:
        """The nodes that have a mesh, or one below them."""
        found: set[int] = set()
        for index in reversed(self._at_rest):
            if self._nodes[index].mesh is not None or found.intersection(self._nodes[index].children):
                found.add(index)
        return sorted(found)

    def _find_parents(self) -> dict[int, int]:
        parents: dict[int, int] = {}
        for index, node in enumerate(self._nodes):
            for child in node.children:
                if child in parents:
                    raise damaged(f"its nodes must form a tree, and nodes[{child}] is a child twice")
                parents[child] = index
        return parents

    def _below(self, roots: list[int], with_hidden: bool) -> Iterator[int]:
        """Each once, and after its parent."""
        waiting, seen = roots[::-1], set()
        while waiting:
            if (index := waiting.pop()) in seen or not self._document.has(Node, index):
                continue
            if with_hidden or (_is_visible(self._nodes[index]) and index not in self.hidden):
                seen.add(index)
                yield index
                waiting += self._nodes[index].children[::-1]


def _is_visible(node: Node) -> bool:
    return not (node.extensions and node.extensions.visibility) or node.extensions.visibility.visible


def _local(node: Node, changed: Mapping[str, Element]) -> LMatrix4d:
    """glTF lists a matrix by columns and Panda3D multiplies rows, so the order of the numbers is the same."""
    if node.matrix:
        return LMatrix4d(*node.matrix)
    x, y, z, w = changed.get("rotation", node.rotation)
    turn, turned = LQuaterniond(w, x, y, z), LMatrix4d()
    turn.extract_to_matrix(turned)
    scale, shift = changed.get("scale", node.scale), changed.get("translation", node.translation)
    return LMatrix4d.scale_mat(*scale) * turned * LMatrix4d.translate_mat(*shift)
