"""The reports as functions, a Result as it prints, and pictures for a paper."""

import csv
import io
import json
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import ravenbench


def frame(records):
    return pytest.importorskip("pandas").DataFrame(records)


def test_the_leaderboard_and_a_table_are_their_csv(cli):
    for command, records in (
        ("leaderboard", ravenbench.leaderboard("raven-select")),
        ("table --rows prd,PRD", ravenbench.table("raven-select", ["prd", "PRD"])),
    ):
        lines = list(csv.DictReader(io.StringIO(cli(f"{command} --task raven-select --format csv").out)))
        assert [line["accuracy"] for line in lines] == [str(each["accuracy"] or "") for each in records]
        assert frame(records).shape == (len(lines), len(lines[0]))
        assert frame(records).accuracy.dtype == float
    assert {each["kind"] for each in ravenbench.leaderboard("raven-select", published=False)} == {"measured"}


def test_compare_takes_results_and_gives_what_the_command_does(run, cli, toy):
    a = [run("learner", "toy-select", seed=seed) for seed in (0, 1)]
    b = run("tied", "toy-select")
    records = frame(ravenbench.compare(a, b, plugin=toy)).set_index("part")
    expected = json.loads(cli(f"compare {a[0].id},{a[1].id} {b.id} --json --plugin", toy).out)
    assert list(records.index) == ["overall", "even", "odd", "constant/color"]
    assert [*records.loc["overall", ["low", "high"]]] == expected["overall"]["difference_ci"]
    assert "not on the same terms" in records.notes["odd"]


def test_score_takes_a_dict_records_or_a_file(toy):
    items = ravenbench.dataset("toy-select", "test", plugin=toy, ids=True)
    choices = {item["id"]: np.int64(index % 8) for index, item in enumerate(items)}
    records = frame({"id": choices.keys(), "choice": choices.values()})
    records.to_csv("choices.csv")
    given = choices, records.to_dict("records"), "choices.csv"
    rows = [ravenbench.score(each, "toy-select", name="mine", supervision="none", plugin=toy) for each in given]
    assert len({row.id for row in rows}) == 1
    assert frame(rows[0]).set_index("metric").value["accuracy"] == rows[0].metrics["accuracy"]
    with pytest.raises(ravenbench.UsageError, match="finite"):
        ravenbench.score(choices, "toy-select", name="mine", supervision="none", plugin=toy, flops=float("nan"))


def test_a_result_prints_in_a_few_lines_and_as_a_table(run):
    row = run("tied", "toy-select")
    assert len(repr(row).splitlines()) == 3 and row.id in repr(row)
    assert f"accuracy {row.metrics['accuracy']:.1f} [" in repr(row)
    html = ElementTree.fromstring(f"<div>{replace(row, solver='<b>&')._repr_html_()}</div>")
    assert html.find("table/caption").text.startswith("<b>& on toy-select")
    assert [line[0].text for line in html.iter("tr")] == ["metric", "accuracy", "ties", "even", "odd"]


def test_a_datasets_transform(toy):
    plain, scaled = (
        ravenbench.dataset("toy-select", plugin=toy, transform=each)[0] for each in (None, lambda x: x / 2)
    )
    assert (scaled["panels"] == plain["panels"] / 2).all()


@pytest.mark.parametrize("format", ["pdf", "svg"])
def test_show_keeps_every_pixel_of_each_panel(cli, format):
    assert cli(f"show iraven-select --puzzle --output puzzle.{format}").status == 0
    content = Path(f"puzzle.{format}").read_bytes()
    if format == "pdf":
        assert content.count(b"/Width 160") == 16 and b"/Type3" not in content and b"DCTDecode" not in content
    else:
        images = ElementTree.fromstring(content).iter("{http://www.w3.org/2000/svg}image")
        assert [image.get("width") for image in images] == ["160"] * 16


def test_the_charts_are_saved_with_their_caveats(cli, run, monkeypatch):
    from matplotlib import rcParams

    monkeypatch.setitem(rcParams, "svg.fonttype", "none")  # so that its text can be read
    run("learner", "toy-select", settings={"steps": 1})
    row = run("learner", "toy-select")
    row.path.write_text(row.path.read_text().replace("solver: learner", "solver: $learner$\nnetwork: light"))
    command = "leaderboard --task toy-select --leaderboard leaderboard --format svg"
    assert cli(command).refused("a new folder")
    assert cli(f"{command} --output charts").status == 0
    text = Path("charts/toy-select-compute.svg").read_text()
    assert "$learner$ (light)" in text and "stand-in" in text
    assert len(list(Path("charts").glob("*-rules.svg"))) == 2


def test_a_saved_chart_says_which_problems_it_is_of(cli, run, monkeypatch):
    from matplotlib import rcParams

    monkeypatch.setitem(rcParams, "svg.fonttype", "none")
    row = run("learner", "toy-select", test_size=5)
    cli("leaderboard --task toy-select --leaderboard leaderboard --format svg --output charts")
    assert f"(5 of {row.data['test_total']} problems)" in Path(f"charts/{row.id}-rules.svg").read_text()
