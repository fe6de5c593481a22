"""Plain text for one row, one data set, and the list of plugins."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from ..errors import printable

if TYPE_CHECKING:
    from ..registry import Registry
    from ..results import Result


def table(rows: Iterable[Sequence[object]], headers: Sequence[str] = (), style: str = "plain") -> str:
    from tabulate import tabulate

    cells = [[printable(cell) for cell in row] for row in rows]
    return tabulate(cells, [printable(header) for header in headers], tablefmt=style, disable_numparse=True)


def figure(value: float, metric: str) -> str:
    """Accuracy in percent, an error in scientific form, or a score from 0 to 1."""
    if metric.startswith("mse"):
        return f"{value:.2e}".replace("e-0", "e-")
    return f"{value:.3f}" if metric.endswith("_score") else f"{value:.1f}"


def signed(value: float, metric: str) -> str:
    return "+" * (value >= 0) + figure(value, metric)


def interval(ends: Sequence[float], metric: str) -> str:
    return f"[{figure(ends[0], metric)}, {figure(ends[1], metric)}]"


def summary(row: "Result") -> str:
    scores = [
        (
            f"  {name}",
            figure(value, name),
            interval(row.metrics[f"{name}_ci"], name) if f"{name}_ci" in row.metrics else "",
        )
        for name, value in row.metrics.items()
        if isinstance(value, int | float)
    ]
    part = f"{row.data['test']:,} of {row.data['test_total']:,} {row.data.get('split', 'test')} problems"
    head = printable(f"{row.id} on {row.task}, preset {row.preset}, seed {row.seed}: {part}, with 95% intervals")
    cost = printable(f"trained in {row.cost['train_seconds']:,.0f} s on {row.cost['device']}; row in {row.path}")
    return "\n".join([head, *(f"  {line}" for line in table(scores).splitlines()), cost])


def facts_text(facts: dict[str, Any]) -> str:
    def text(value: Any) -> object:
        return ", ".join(f"{name} {count:,}" for name, count in value.items()) if isinstance(value, dict) else value

    return table((name, text(value)) for name, value in facts.items() if value)


def listing(registry: "Registry") -> dict[str, list[dict[str, Any]]]:
    def described(entries: dict[str, Any]) -> list[dict[str, Any]]:
        return [
            {key: value for key, value in vars(entry.spec).items() if key != "target"} | {"plugin": entry.plugin}
            for entry in entries.values()
        ]

    broken = [{"plugin": plugin, "reason": reason} for plugin, reason in registry.broken]
    return {"solvers": described(registry.solvers), "tasks": described(registry.tasks), "broken": broken}


def listing_text(found: dict[str, list[dict[str, Any]]]) -> str:
    solvers = (
        [each["name"], ", ".join(each["kinds"]), each["supervision"], each["summary"]] for each in found["solvers"]
    )
    tasks = ([each["name"], each["kind"], each["summary"]] for each in found["tasks"])
    parts = [
        table(solvers, ["solver", "kinds", "supervision", ""], "simple"),
        table(tasks, ["task", "kind", ""], "simple"),
    ]
    parts += [printable(f"broken plugin {each['plugin']}: {each['reason']}") for each in found["broken"]]
    return "\n\n".join(parts)
