"""A contract for import-linter. Its own `acyclic_siblings` misses a circle through an `__init__.py`."""

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output


class NoCircles(Contract):
    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        circles = {
            frozenset(back): (module, *back)
            for module in sorted(graph.modules, reverse=True)
            for imported in graph.find_modules_directly_imported_by(module) - {module}
            if (back := graph.find_shortest_chain(imported, module))
        }
        return ContractCheck(kept=not circles, metadata={"circles": sorted(circles.values(), key=len)})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for circle in check.metadata["circles"]:
            output.print_error(" -> ".join(circle))
