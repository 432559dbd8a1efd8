"""The PDF's instructions for loading and unloading."""

from dataclasses import replace
from datetime import date
from io import BytesIO

import pypdf
import pytest

from packerhand.job.model import Box
from packerhand.job.write import labels, render_plan


def extract_pages(plan, **options):
    pages = pypdf.PdfReader(BytesIO(render_plan(plan, ".pdf", **options))).pages
    return [" ".join(page.extract_text().split()) for page in pages]


def extract_steps(plan):
    return " ".join(extract_pages(plan)).partition("Loading steps")[2]


def make_box(box_id, **fields):
    return Box(**{"id": box_id, "length": 40, "width": 60, "height": 50, "quantity": 100} | fields)


def test_every_page_has_title_and_date(make_van_plan):
    dates = {date.today().isoformat()}
    pages = extract_pages(make_van_plan(), title="订单 4711")
    dates.add(date.today().isoformat())
    assert all("订单 4711" in page and any(each in page for each in dates) for page in pages)


def test_identical_walls_are_printed_once(make_plan):
    blocks = [
        block for x in range(0, 200, 40) for block in ((0, (x, 0, 0), (1, 3, 2)), (1, (x, 0, 100), (1, 2, 1)))
    ]
    text = extract_steps(
        make_plan([make_box("oven"), make_box("lamp")], [*blocks, (1, (200, 0, 0), (1, 1, 1))])
    )
    assert text.count("6 x oven") == 1
    assert "Steps 3 to 10 360 to 200 cm from the door" in text
    assert "Repeat steps 1, 2 another 4 times Each time 40 cm nearer the door; 32 boxes in all" in text
    assert "1 x lamp Each 40 deep, 60 wide, 50 cm high On the floor; against step 9" in text


def test_unevenly_spaced_walls_are_not_one_run(make_plan):
    text = extract_steps(make_plan([make_box("oven")], [(0, (x, 0, 0), (1, 3, 2)) for x in (0, 50, 130)]))
    assert "Repeat step 1 once more Each time 50 cm" in text
    assert "40 cm clear of step 2 270 to 230 cm from the door" in text


def test_position_names_neighbours_and_nearer_wall(make_plan):
    blocks = [(0, (10, 0, 0), (1, 1, 2)), (1, (10, 60, 0), (1, 1, 1)), (0, (10, 100.04, 50), (1, 1, 1))]
    text = extract_steps(make_plan([make_box("oven"), make_box("lamp", width=110)], blocks))
    assert "On the floor; 10 cm clear of the back wall; right of step 1" in text
    assert "On step 2; 10 cm clear of the back wall" in text
    assert "390 to 350 cm from the door, 20 cm from the right wall, 50 cm up" in text


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, "1 x oven Each"),
        ({"vertical": ["height"]}, "1 x oven This side up Each"),
        ({"weight": 101}, "1 x oven This side up Each"),
        ({"max_load": 0}, "1 x oven Nothing on top Each"),
    ],
)
def test_step_has_handling_marks(make_plan, fields, expected):
    assert expected in extract_steps(make_plan([make_box("oven", **fields)], [(0, (0, 0, 0), (1, 1, 1))]))


def test_tipped_step_is_marked(make_plan):
    plan = make_plan([make_box("oven")], [(0, (0, 0, 0), (1, 1, 1))])
    load = replace(plan.loads[0], sizes=plan.loads[0].sizes[:, ::-1])
    assert "On its side Each 50 deep, 60 wide, 40 cm high" in extract_steps(replace(plan, loads=(load,)))


def test_each_stop_has_an_unloading_sheet(make_plan):
    boxes = [make_box("oven", stop=2, weight=100), make_box("lamp", weight=10)]
    axles = [{"id": "front", "x": 0, "max_load": 900}, {"id": "rear", "x": 200, "max_load": 900}]
    plan = make_plan(boxes, [(0, (0, 0, 0), (1, 3, 1)), (1, (40, 0, 0), (1, 2, 1))], axles=axles)
    first, second = (page for page in extract_pages(plan) if page.startswith("Unloading at stop"))
    assert "Unload 2 boxes, 20 kg. Left on board: 3 boxes" in first
    assert "2 x lamp 360 to 320 cm from the door step 2" in first and "oven" not in first
    assert "front 270 of 900 kg, rear 30 of 900 kg" in first
    assert "Unload 3 boxes, 300 kg. Left on board: nothing" in second


def test_wall_names_adjacent_gaps(make_plan):
    blocks = [(0, (0, 0, 0), (1, 2, 1)), (1, (40, 0, 0), (1, 3, 1))]
    first, second = extract_steps(make_plan([make_box("oven"), make_box("lamp")], blocks)).split("Step 2")
    assert "Brace gap 1 " in first and "Brace gap 2 " in second


def test_single_stop_has_no_unloading_sheet(make_van_plan):
    assert "Unloading" not in "".join(extract_pages(make_van_plan()))


def test_similar_ids_have_distinct_labels_and_print_in_full(make_plan):
    ids = [f"{'kettle ' * 40}{colour}{' boxed' * 40}" for colour in ("red", "blue")] + ["a b", "a\tb", "a b "]
    plan = make_plan([make_box(each) for each in ids], [(i, (40 * i, 0, 0), (1, 1, 1)) for i in range(5)])
    assert len({" ".join(label.split()) for label in labels.make_box_labels(plan.job)}) == 5
    text = " ".join(extract_pages(plan))
    assert f"#1 {ids[0]}" in " ".join(text.replace("40 x 60 x 50 cm", "").split())
    assert "blue boxed" in text


def test_description_is_printed_in_cargo_steps_and_unloading_sheets(make_plan):
    boxes = [make_box("A1", description="Desk\x07lamp", stop=2), make_box("B2", description="B2")]
    text = " ".join(extract_pages(make_plan(boxes, [(0, (0, 0, 0), (1, 3, 2)), (1, (40, 0, 0), (1, 1, 1))])))
    assert text.count(r"6 x A1 (Desk\x07lamp)") == 3 and "(B2)" not in text
