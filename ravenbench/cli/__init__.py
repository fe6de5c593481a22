"""The command line: parsing and printing only. Imports wait inside the commands, to keep the light ones quick."""

import json
import signal
import sys
from collections import Counter
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from .system.errors import UsageError, no_quiet_exit, printable, require
from .system.progress import say, stdout_to_stderr
from .system.stopping import Terminated, on_sigterm

STYLE: dict[str, Any] = {"add_completion": False, "rich_markup_mode": None, "pretty_exceptions_enable": False}
app = typer.Typer(help="Benchmark solvers of Raven's Progressive Matrices.", **STYLE)
data_app = typer.Typer(help="Look at a task's data, or export it.", **STYLE)
app.add_typer(data_app, name="data")

Json = Annotated[bool, Option("--json", help="Print JSON.")]
Plugin = Annotated[list[Path] | None, Option(metavar="FILE", help="A Python file of solvers or tasks. Repeatable.")]
DataPath = Annotated[Path | None, Option(metavar="PATH", help="Your own copy of the data: a folder or an archive.")]
Device = Annotated[str | None, Option(help="cpu, cuda, cuda:N or mps. The default is cuda, if there is one.")]
Rows = Annotated[Path | None, Option(metavar="DIR", help="Read only these rows, not ./leaderboard and the shipped.")]
NewRows = Annotated[Path, Option(metavar="DIR", help="Where rows go.")]
Runs = Annotated[Path, Option(metavar="DIR", help="Where checkpoints and curves go.")]
TaskSet = Annotated[list[str] | None, Option("--task-set", metavar="KEY=VALUE", help="Change a setting of the task.")]
SEVERAL = ("--seed", "--set", "--task-set", "--train-on", "--test-on", "--from-run")  # they take one value or more


@app.command()
def run(
    solver: Annotated[str, Option(help="A name from `ravenbench list`.")],
    task: Annotated[str, Option(help="A name from `ravenbench list`.")],
    preset: Annotated[
        str | None, Option(help="quick, cpu, default or paper. Unless given, default on CUDA, else quick.")
    ] = None,
    seed: Annotated[list[int] | None, Option(min=0, max=2**32 - 1, metavar="N ...", help="A run for each.")] = None,
    settings: Annotated[list[str] | None, Option("--set", metavar="KEY=VALUE ...", help="Change settings.")] = None,
    task_settings: TaskSet = None,
    data: DataPath = None,
    train_size: Annotated[int | None, Option(min=1, metavar="N", help="Train on this many problems.")] = None,
    train_on: Annotated[list[str] | None, Option(metavar="NAME ...", help="Train on these configurations.")] = None,
    test_on: Annotated[list[str] | None, Option(metavar="NAME ...", help="Score on these configurations.")] = None,
    split: Annotated[str, Option(help="val scores on validation, for tuning, and writes no leaderboard row.")] = "test",
    test_size: Annotated[str | None, Option(metavar="N|all", help="Score on this many problems.")] = None,
    from_run: Annotated[
        list[str] | None, Option(metavar="RUN ...", help="Score finished runs' weights. No training.")
    ] = None,
    device: Device = None,
    leaderboard: NewRows = Path("leaderboard"),
    runs: Runs = Path("runs"),
    plugin: Plugin = None,
    as_json: Json = False,
) -> None:
    """Train a solver on a task, score it, and write its row."""
    changes = _changes(settings)
    task_changes = _changes(task_settings, "--task-set")
    from .pipeline.runner import run
    from .pipeline.trained import find_seeds
    from .report.summary import summary
    from .results.remarks import remarks

    # Each run's seed, and the row of the weights that it scores.
    jobs: list[tuple[int, Path | None]] = [(each, None) for each in seed or [0]]
    if from_run:
        jobs = [(source.seed, source.path) for source in find_seeds(from_run, seed or [], leaderboard, runs)]
    for each, source in jobs:
        with stdout_to_stderr(as_json):
            row = run(
                solver,
                task,
                preset=preset,
                seed=each,
                settings=changes,
                data=data,
                train_size=train_size,
                train_on=train_on or (),
                test_on=test_on or (),
                split=split,
                from_run=source,
                device=device,
                test_size=test_size,
                leaderboard=leaderboard,
                runs=runs,
                plugin=plugin,
                task_settings=task_changes,
            )
        for remark in remarks(row):
            say(f"warning: {row.id}: {remark}.")
        print(json.dumps(row.to_dict()) if as_json else summary(row), flush=True)
    if preset is None and test_size is None and row.preset == "quick" and not from_run and not as_json:
        print(printable(f"for a full result: {row.provenance['command'].replace('--preset quick', '--preset cpu', 1)}"))


@app.command()
def leaderboard(
    task: Annotated[str | None, Option(help="Only this task.")] = None,
    leaderboard: Rows = None,
    format: Annotated[str, Option(help="table, markdown, csv, latex, json or html.")] = "table",
    output: Annotated[Path | None, Option(metavar="PATH", help="Write to a file.")] = None,
) -> None:
    """Show measured rows beside published figures."""
    from .report.board import load_board
    from .report.formats import FORMATS
    from .system import disk

    require("format", format, FORMATS)
    with stdout_to_stderr():
        board = load_board(leaderboard, task)
    for fault in board.faults:
        say(f"warning: {fault}")
    text = FORMATS[format](board)
    if output:
        disk.write(output, f"{text}\n".encode())
    else:
        print(text)


@app.command("list")
def list_plugins(
    name: Annotated[str | None, Argument(metavar="[NAME]", help="A solver or a task, for its settings.")] = None,
    plugin: Plugin = None,
    as_json: Json = False,
) -> None:
    """List solvers, tasks and broken plugins, or the settings of one."""
    from .plugins.registry import discover
    from .report.listing import details, listing, listing_text

    with stdout_to_stderr(as_json):
        registry = discover(plugin)
        found = None if name is None else details(registry, name)
    if found is None:
        print(json.dumps(listing(registry), indent=2) if as_json else listing_text(registry))
    else:
        print(json.dumps(found.to_dict(), indent=2) if as_json else found.text())


@data_app.command()
def info(
    task: str, task_settings: TaskSet = None, data: DataPath = None, plugin: Plugin = None, as_json: Json = False
) -> None:
    """Show a task's splits, configurations and fingerprint."""
    from .data.choice import ChosenTask
    from .data.splits import describe
    from .plugins.registry import discover
    from .report.summary import facts_text

    with stdout_to_stderr(as_json):
        chosen = ChosenTask(discover(plugin).task(task), data, _changes(task_settings, "--task-set"))
        facts = {"task": task, **describe(chosen.load())}
    print(json.dumps(facts, indent=2) if as_json else facts_text(facts))


@data_app.command()
def export(
    task: str,
    folder: Annotated[Path, Argument(metavar="DIR")],
    per_config: Annotated[int | None, Option(min=1, metavar="N", help="Problems for each configuration.")] = None,
    seed: Annotated[int, Option(min=0, metavar="N", help="0 gives the problems that runs use.")] = 0,
    task_settings: TaskSet = None,
    plugin: Plugin = None,
) -> None:
    """Write a task's problems to a new folder, in the official file format."""
    from .data.choice import ChosenTask
    from .plugins.registry import discover
    from .system import disk

    exporter = ChosenTask(discover(plugin).task(task), changes=_changes(task_settings, "--task-set")).task
    with disk.new_folder(folder) as partial:
        count = exporter.export(partial, per_config, seed)
    print(printable(f"wrote {count:,} problems to {folder}"))


@app.command()
def show(
    what: Annotated[str, Argument(metavar="TASK|RUN")],
    output: Annotated[Path | None, Option(metavar="PNG", help="The default is in the runs folder.")] = None,
    task_settings: TaskSet = None,
    data: DataPath = None,
    leaderboard: Rows = None,
    runs: Runs = Path("runs"),
    plugin: Plugin = None,
) -> None:
    """Draw a task's problems, or a run's answers or paintings."""
    from .report.show import show

    print(printable(show(what, output, data, leaderboard, runs, plugin, _changes(task_settings, "--task-set"))))


@app.command()
def new(name: str, kind: Annotated[str, Option(help="select or paint.")] = "select") -> None:
    """Write a plugin package, in the folder NAME, with a solver that learns."""
    from .plugins.scaffold import scaffold

    print(scaffold(name, kind))


@app.command()
def check(
    solver: str,
    task: Annotated[str | None, Option(help="Check on this task's problems, not on stand-ins.")] = None,
    settings: Annotated[list[str] | None, Option("--set", metavar="KEY=VALUE", help="Change a setting.")] = None,
    task_settings: TaskSet = None,
    device: Device = None,
    plugin: Plugin = None,
) -> None:
    """Check in seconds that a solver keeps to the protocol, and would run on a GPU."""
    from .checks.conformance import outcomes

    failed = False
    for name, finding in outcomes(
        solver, task, _changes(settings), device, plugin, _changes(task_settings, "--task-set")
    ):
        line = f"{finding.level:6}{name}"
        print(printable(f"{line}: {finding.detail}" if finding.detail else line), flush=True)
        failed |= finding.level == "FAIL"
    raise typer.Exit(failed)


@app.command()
def compare(
    a: Annotated[str, Argument(help="A row's id or path; for several seeds, ids joined by commas.")],
    b: str,
    leaderboard: Rows = None,
    runs: Runs = Path("runs"),
    data: DataPath = None,
    plugin: Plugin = None,
    as_json: Json = False,
) -> None:
    """Test the difference between two rows, problem by problem."""
    from .report.compare import compare

    with stdout_to_stderr(as_json):
        comparison = compare(a, b, leaderboard, runs, data, plugin)
    print(json.dumps(comparison.to_dict(), indent=2) if as_json else comparison.text())


@app.command()
def verify(
    rows: Annotated[list[str] | None, Argument(metavar="[ROW ...]", help="Ids or paths. The default is all.")] = None,
    leaderboard: Rows = None,
    data: DataPath = None,
    plugin: Plugin = None,
) -> None:
    """Score rows again from their stored predictions."""
    from .report.verify import verify

    failed = False
    for name, fault in verify(rows or [], leaderboard, data, plugin):
        print(printable(f"FAIL  {name}: {fault}" if fault else f"ok    {name}"), flush=True)
        failed |= bool(fault)
    raise typer.Exit(failed)


@app.command()
def sweep(
    file: Path,
    executor: Annotated[str, Option(help="local or slurm.")] = "local",
    workers: Annotated[int | None, Option(min=1, metavar="N", help="Jobs at once. Locally, one for each GPU.")] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Check and list the jobs, and run none.")] = False,
    leaderboard: NewRows = Path("leaderboard"),
    runs: Runs = Path("runs"),
) -> None:
    """Run a YAML grid of solvers, tasks, seeds, settings and training sizes."""
    from .sweep.run import sweep

    raise typer.Exit(not sweep(file, executor, workers, dry_run, leaderboard, runs))


def _changes(settings: list[str] | None, flag: str = "--set") -> dict[str, str]:
    for setting in settings or []:
        if "=" not in setting:
            raise UsageError(f"{flag} takes key=value, as in {flag} steps=100, and one has no =.")
    return dict(setting.split("=", 1) for setting in settings or [])


def _spread(words: list[str]) -> list[str]:
    """`--seed 0 1` -> `--seed 0 --seed 1`, which is the form that the parser knows."""
    spread: list[str] = []
    for word in words:
        if len(spread) > 1 and spread[-2] in SEVERAL and not word.startswith("-"):
            spread.append(spread[-2])
        spread.append(word)
    return spread


def _warn_of_repeats(words: list[str]) -> None:
    flags = Counter(word.partition("=")[0] for word in words if word.startswith("--"))
    for flag, count in flags.items():
        if count > 1 and flag not in (*SEVERAL, "--plugin"):
            say(f"warning: {flag} takes one value, so only the last is used.")


def main(words: list[str] | None = None) -> None:
    words = sys.argv[1:] if words is None else words
    if words in ([], ["data"]):
        words = [*words, "--help"]
    _warn_of_repeats(words)
    terminated = False

    def terminate() -> None:
        nonlocal terminated
        terminated = True
        raise Terminated

    mistyped: Any = typer.BadParameter.__base__  # the parser's own usage error, which typer does not export
    try:
        with on_sigterm(terminate), no_quiet_exit():
            status = app(_spread(words) if words[0] == "run" else words, prog_name="ravenbench", standalone_mode=False)
    except (UsageError, mistyped) as error:
        say(f"error: {error if isinstance(error, UsageError) else error.format_message()}")
        status = 2
    if status == 130 and words[0] in ("run", "sweep"):
        say("stopped. The same command resumes from the last checkpoint.")
    if terminated:
        signal.raise_signal(signal.SIGTERM)  # so that the caller sees how it ended
    sys.exit(status or 0)
