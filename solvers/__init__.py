"""The built-in solvers, registered as any plugin's would be."""

from ravenbench import SolverSpec, hookimpl


def _spec(name: str, target: str, kinds: str, supervision: str, summary: str, citation: str = "") -> SolverSpec:
    facts = {"supervision": supervision, "summary": summary, "citation": citation}
    return SolverSpec(name, f"{__name__}.{target}", kinds=tuple(kinds.split()), **facts)


@hookimpl
def ravenbench_solvers() -> list[SolverSpec]:
    return [
        _spec("random", "chance:Random", "select paint", "none", "Seeded noise"),
        _spec("prd", "prd:Prd", "select", "none", "Learns whether two rows share rules", "Quek, Wang and Jamnik 2020"),
    ]
