import csv
import json
import re
import struct

import numpy as np
import openpyxl
import pypdf
import pytest
from PIL import Image, ImageSequence

from packerhand.job.model import Box
from packerhand.job.plan import Load, Plan
from packerhand.job.write import EXTENSIONS, format_json_lines, write_plan
from packerhand.job.write.rasterizer import Rasterizer, render_load
from packerhand.job.write.style import get_rgb

NON_LATIN_ID = "电饭煲 Łódź é Ж 한"
SPECIAL_IDS = ["=1+1", "</script><b>", "<r><t>&</r>", "{script}", 'a,"b"\nc', "007", NON_LATIN_ID]


@pytest.fixture
def write_file(tmp_path):
    def write(plan, extension):
        write_plan(plan, tmp_path / f"plan{extension}")
        return tmp_path / f"plan{extension}"

    return write


def measure_colour_fraction(type_index, image):
    """The fraction of pixels with the colour of a box type, at any brightness."""
    pixels = np.asarray(image.convert("RGB"), float).reshape(-1, 3) + 1
    cosines = (
        pixels @ get_rgb(type_index) / np.linalg.norm(pixels, axis=1) / np.linalg.norm(get_rgb(type_index))
    )
    return (cosines > 0.999).mean()


@pytest.mark.parametrize("extension", [*EXTENSIONS, ".PDF"])
def test_write_plan_accepts_control_codes_long_ids_and_empty_plan(write_file, make_van_plan, extension):
    plan = make_van_plan("\0\x1b[2J\u202e\U0001f4e6" + "long" * 40)
    full = write_file(plan, extension).stat().st_size
    assert 0 < write_file(Plan(plan.job, (), plan.unplaced), extension).stat().st_size < full


def test_json_matches_to_dict_and_is_feasible(write_file, make_van_plan, judge):
    plan = make_van_plan(NON_LATIN_ID)
    stored = json.loads(write_file(plan, ".json").read_bytes())
    assert stored == plan.to_dict()
    assert judge(plan.job.to_dict(), stored)["faults"] == []


def test_json_line_is_single_line_with_job_name(make_van_plan):
    plan = make_van_plan("a\nb\u2028c")
    (line,) = format_json_lines([plan.to_dict()], ["order 7"])[0].splitlines()
    assert json.loads(line) == {"job": "order 7"} | plan.to_dict()


@pytest.mark.parametrize(("name", "cell"), [("=1+1", "'=1+1"), ("\t@a", "'\t@a"), ('a,"b"\n长', 'a,"b"\n长')])
def test_csv_has_row_per_box_and_escapes_formulas(write_file, make_van_plan, name, cell):
    with write_file(make_van_plan(name), ".csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    assert len(rows) == 15
    assert rows[-1] == ["1", "van", "14", cell, "40", "0", "50", "100", "90", "50", "40", "1", ""]


@pytest.mark.parametrize("name", SPECIAL_IDS)
def test_xlsx_stores_ids_as_text(write_file, make_van_plan, name):
    book = openpyxl.load_workbook(write_file(make_van_plan(name), ".xlsx"))
    assert (book["Boxes"]["D15"].value, book["Boxes"]["D15"].data_type) == (name, "s")
    assert book["Steps"]["C2"].value == "12 x kettle, 3 wide, 4 high"
    assert list(book["Cargo"].values)[2] == (1, name, 2, "100 x 90 x 50 cm, 40 kg", None)
    assert list(book["Not placed"].values)[1] == ("pole", 1, "too large")


@pytest.mark.parametrize("name", SPECIAL_IDS)
def test_html_escapes_ids_in_scene_data(write_file, make_van_plan, name):
    page = write_file(make_van_plan(name), ".html").read_text("utf-8")
    scene = json.loads(re.search('id="scene">([^<]*)</script>', page)[1])
    assert scene["kinds"][1]["id"] == name


def test_pdf_lists_walls_and_non_latin_ids(write_file, make_van_plan):
    text = "".join(
        page.extract_text() for page in pypdf.PdfReader(write_file(make_van_plan(NON_LATIN_ID), ".pdf")).pages
    )
    for expected in (
        "Load plan: plan",
        "12 x kettle, 3 wide, 4 high",
        f"2 x {NON_LATIN_ID}, 2 high",
        "Each 100 deep, 90 wide, 50 cm high, 40 kg",
        "On the floor; against step 1",
        "360 to 260 cm from the door, at the left wall",
        "48 from the back, 72 from the left, 63 cm up",
        "260 cm at the door",
    ):
        assert expected in text


def test_pdf_embeds_font_for_each_script(write_file, make_van_plan):
    fonts = {}

    def record_font(text, _page_matrix, _text_matrix, font, _size):
        fonts.update(dict.fromkeys(text, font and font["/BaseFont"].rpartition("+")[2].strip("/")))

    page = pypdf.PdfReader(write_file(make_van_plan(NON_LATIN_ID), ".pdf")).pages[0]
    page.extract_text(visitor_text=record_font)
    assert all("/FontFile2" in font["/FontDescriptor"] for font in page["/Resources"]["/Font"].values())
    assert [fonts[c] for c in "电한źЖ"] == ["NotoSansCJK", "NotoSansCJK", "DejaVuSans", "DejaVuSans"]


def test_xlsx_step_includes_stop(write_file, make_plan):
    plan = make_plan(
        [Box(id="oven", length=60, width=60, height=60, quantity=2, stop=3)], [(0, (0, 0, 0), (1, 2, 1))]
    )
    assert (
        openpyxl.load_workbook(write_file(plan, ".xlsx"))["Steps"]["C2"].value == "2 x oven, 2 wide (stop 3)"
    )


def test_pdf_lists_cargo_per_container(write_file, make_van_plan):
    plan = make_van_plan()
    (full,) = plan.loads
    kettles = Load(full.container, full.type_indices[:5], full.corners[:5], full.sizes[:5])
    reader = pypdf.PdfReader(write_file(Plan(plan.job, (full, kettles)), ".pdf"))
    pages = [0, *map(reader.get_destination_page_number, reader.outline)]
    counts = [re.search(r"argo\s+(\d+) x kettle", reader.pages[page].extract_text())[1] for page in pages]
    assert counts == ["17", "12", "5"]


def test_pdf_shares_pages_between_identical_loads(write_file, make_van_plan):
    one = make_van_plan()
    reader = pypdf.PdfReader(write_file(Plan(one.job, one.loads * 30), ".pdf"))
    assert [entry.title for entry in reader.outline] == ["Containers 1 to 30 of 30: van"]


def test_png_shows_each_placed_box_type(write_file, make_van_plan):
    with Image.open(write_file(make_van_plan(), ".png")) as image:
        assert [measure_colour_fraction(type_index, image) > 0.01 for type_index in range(3)] == [
            True,
            True,
            False,
        ]


@pytest.mark.parametrize("order", [1, -1])
def test_rasterizer_occludes_far_box_in_any_order(make_plan, order):
    boxes = [Box(id="near", length=400, width=90, height=190), Box(id="far", length=20, width=20, height=20)]
    blocks = [(0, (0, 0, 0), (1, 1, 1)), (1, (100, 90, 0), (1, 1, 1))]
    image = render_load(make_plan(boxes, blocks[::order]).loads[0], None, 400, 300)
    assert measure_colour_fraction(0, image) > 0.3
    assert measure_colour_fraction(1, image) == 0


def test_rasterizer_gives_same_image_incrementally(make_van_plan):
    (load,) = make_van_plan().loads
    rasterizer = Rasterizer(load, 400, 300)
    for end in range(15):
        rasterizer.add_boxes(end)
    assert rasterizer.to_image().tobytes() == render_load(load, None, 400, 300).tobytes()


def test_gif_animates_from_empty_to_full(write_file, make_van_plan):
    with Image.open(write_file(make_van_plan(), ".gif")) as animation:
        fractions = [
            (measure_colour_fraction(0, frame), measure_colour_fraction(1, frame))
            for frame in ImageSequence.Iterator(animation)
        ]
    assert len(fractions) == 15
    assert fractions[0] == (0, 0)
    assert fractions[12][0] > 0.02 and fractions[12][1] == 0
    assert fractions[14][1] > 0.02


def test_glb_uses_metres_y_up_and_outward_faces(write_file, make_van_plan):
    content = write_file(make_van_plan(), ".glb").read_bytes()
    (length,) = struct.unpack_from("<I", content, 12)
    model = json.loads(content[20 : 20 + length])

    def read(accessor, dtype, width):
        accessor = model["accessors"][accessor]
        start = 28 + length + model["bufferViews"][accessor["bufferView"]]["byteOffset"]
        return np.frombuffer(content, dtype, accessor["count"] * width, start).reshape(-1, 3)

    crates = next(node for node in model["nodes"] if node["name"] == "crate")
    faces = model["meshes"][crates["mesh"]]["primitives"][0]
    points = read(faces["attributes"]["POSITION"], "<f4", 3)
    assert [*points.min(axis=0), *points.max(axis=0)] == pytest.approx([0.4, 0, -0.9, 1.4, 1, 0], abs=0.005)
    signed_volume = np.linalg.det(points[read(faces["indices"], "<u4", 1)]).sum() / 6
    assert signed_volume == pytest.approx(2 * 1 * 0.9 * 0.5, rel=0.02)
