"""Plots the rows of train-size.yaml: `ravenbench leaderboard --format json | python plot_train_size.py curve.png`."""

import json
import sys
from collections import defaultdict

from matplotlib.figure import Figure


def curves(lines: list[dict]) -> dict[str, dict[tuple[str, ...], list[dict]]]:
    """For each task, the lines that differ only in their training size."""
    tasks = defaultdict(lambda: defaultdict(list))
    for line in sorted(lines, key=lambda line: (line["task"], line["solver"], line["train"])):
        if line["metric"] == "mse":
            variant = " ".join(word for word in line["variant"].split() if not word.startswith("train="))
            tasks[line["task"]][line["solver"], line["preset"], variant, line["fingerprint"]].append(line)
    tasks = {task: {key: own for key, own in groups.items() if len(own) > 1} for task, groups in tasks.items()}
    return {task: groups for task, groups in tasks.items() if groups}


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    if not (tasks := curves(json.load(sys.stdin)["measured"])):
        sys.exit("error: no painter has rows at two training sizes. Run train-size.yaml first.")
    figure = Figure(figsize=(4.5 * len(tasks), 3.2), layout="constrained")
    for axes, (task, groups) in zip(figure.subplots(1, len(tasks), sharey=True, squeeze=False)[0], tasks.items()):
        for (*name, _), lines in groups.items():
            sizes, scores, low, high = ([line[key] for line in lines] for key in ("train", "score", "low", "high"))
            axes.plot(sizes, scores, marker="o", label=" ".join(name).replace("$", r"\$"))
            axes.fill_between(sizes, low, high, alpha=0.2)
        axes.set(title=task, xlabel="training matrices", xscale="log", yscale="log")
        axes.grid(alpha=0.3, which="both")
        axes.legend()
    figure.supylabel("MSE, with its 95% interval", fontsize="medium")
    figure.savefig(sys.argv[1], dpi=120)


if __name__ == "__main__":
    main()
