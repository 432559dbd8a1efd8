"""Invalid and ambiguous lists, the options that resolve them, and the import notes."""

import gc
import pickle

import pytest

from packerhand.errors import format_error
from packerhand.job.model import Box
from packerhand.job.read import ReadOptions, read_job_bytes
from packerhand.job.read.packing_list.headings import Heading
from tests.assertions import raises_code

HEADER = "id,L cm,W cm,H cm,Qty,kg\n"


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        (HEADER + "a,60,40,,2,5", "empty_cell", "row 2: height .*is empty"),
        (HEADER + "a,60,40,30,2,5\n\nb,60,-40,30,2,5", "out_of_range", "row 4: width"),
        (HEADER + "a,60,0,30,2,5", "out_of_range", "row 2: width"),
        (HEADER + "a,60,nan,30,2,5", "invalid_value", "row 2: width"),
        (HEADER + "a,60,40 kg,30,2,5", "invalid_value", "row 2: width .*should be a length"),
        (HEADER + "a,60,40-45,30,2,5", "invalid_value", "row 2: width .*should be a length"),
        (HEADER + "a,60,4.0.1,30,2,5", "invalid_value", "row 2: width .*not a number"),
        (HEADER + "a,TBD,TBD,TBD,2,5", "invalid_value", "row 2: length .*'TBD'"),
        (HEADER + "a,60,40,30,2,5\nb,,,,2,5", "empty_cell", "row 3: length .*is empty"),
        (HEADER + "a,60,40,30,2,5\nb,,,,2,", "empty_cell", "row 3: length .*is empty"),
        (HEADER + "a,60,40,30,2,5\nTotal Care soap,60,40,,2,5", "empty_cell", "row 3: height .*is empty"),
        (HEADER + "a,60,40,30,2,5\nb,60,4", "empty_cell", "row 3: "),
        (HEADER + "a,60,40,30,2.5,5", "invalid_value", "row 2: quantity .*whole number"),
        (HEADER + "a,60,40,30,-2,5", "out_of_range", "row 2: quantity .*at least 0"),
        (HEADER + "a,60,40,30,,5", "empty_cell", "row 2: quantity .*is empty"),
        (HEADER + "a,60,40,35,5,2,5", "misaligned_row", "row 2: .*more cells than the header"),
        (
            HEADER + 'a,60,40,30,2,5\n"b,6,4,3,2,5\nc,6,4,3,2,5',
            "syntax_error",
            "row 3: a quotation mark is not closed",
        ),
        (
            HEADER + "a,60,40,30,2,5\nid,W in,L in,H in,Qty,lb\nb,6,4,3,2,5",
            "multiple_tables",
            "row 3: a second table",
        ),
        (HEADER, "no_boxes", "nothing to pack"),
        ("id,Carton size cm,Qty (pcs),Ctns", "no_boxes", "no row under the headings"),
        ("a,60,40,30,2\nb,6,4,3,2", "missing_header", "no header row"),
        ("id,L cm,W cm,Qty\na,60,40,2", "missing_column", "no column gives the height"),
        ("id,Size cm,Qty\na,60x40x30,2\nb,60x40,2", "invalid_value", "row 3: size .*such as 60x40x35"),
        ("id,Size cm,Qty\na,60x40,2", "invalid_value", "row 2: size .*such as 60x40x35"),
        ("id,Size,Qty\na,60x40x30 cm,2\nb,6x4x3,2", "missing_unit", "row 3: .*--units"),
        (
            "id,Size cm,Ctns,G.W. kg\na,60x40x30,2,18",
            "ambiguous_weight",
            "one box or of the whole line.*--column total_weight=",
        ),
        (
            "id,Size cm,Ctns,G.W. kg\na,60x40x30,2,18\nTotal,,2,99",
            "ambiguous_weight",
            "no total row settles it",
        ),
        ("id,Size cm,Qty,Pcs/ctn\na,60x40x30,24,6", "ambiguous_quantity", "boxes or pieces"),
        ("id,Carton size cm,Qty (pcs)\na,60x40x30,24", "ambiguous_quantity", "counts pieces"),
        (
            "Ctn no,Item,Qty,Size cm\n1,a,24,60x40x30\n2,b,12,60x40x30",
            "ambiguous_quantity",
            "--column box_numbers=",
        ),
        ("id,Size cm,Cartons,Pallets\na,60x40x30,24,1", "ambiguous_quantity", "could be those of"),
        ("id,Size cm,Antal\na,60x40x30,24", "ambiguous_quantity", "'Antal' may be it"),
        ("id,Size cm,Qty,Qty\na,60x40x30,24,3", "ambiguous_column", "both 'Qty' and 'Qty'"),
        (
            "id,Size cm,Ctns,Pcs,Weight per piece kg\na,60x40x30,2,24,1",
            "ambiguous_weight",
            "not the weight of one box",
        ),
        ("id,Size cm,Qty,Packing\na,60x40x30,24,6 pcs/ctn", "ambiguous_quantity", "boxes or pieces"),
        ("id,Carton size cm,Qty,Unit\na,60x40x30,24,PCS", "ambiguous_quantity", "counts pieces"),
        ("id,Size cm,Pcs/ctn\na,60x40x30,6", "ambiguous_quantity", "no heading how many boxes"),
        (
            "id,Size cm,Pcs,Trays\na,60x40x30,24,4\nb,6x4x3,10,5",
            "ambiguous_quantity",
            "'Trays' may count the boxes",
        ),
        ("id,Size cm,Ctns\na,60x40x30,10+2", "invalid_value", "row 2: quantity .*whole number"),
        ("id,Size cm,Ctns\na,60x40x30,TBD", "ambiguous_quantity", "'Ctns' may be it"),
        ("id,Size cm,Number\na,60x40x30,24", "ambiguous_quantity", "'Number' may be it"),
        (
            "id,Size cm,Qty,Vekt (kg)\na,60x40x30,24,5",
            "ambiguous_weight",
            "'Vekt \\(kg\\)' may be it.*--column weight=",
        ),
        ("id,Size cm,Qty,kg\na,60x40x30,24,9/8", "invalid_value", "row 2: weight .*not a number"),
        (
            "id,Size cm,Qty,kg\na,60x40x30,120,1140\nTotal,,120,1140",
            "ambiguous_weight",
            "whole line.*plain sum",
        ),
        (
            "id,Size cm,Qty,G.W. kg\na,60x40x30,120,9\nb,60x40x30,80,7\nTotal,,200,16",
            "ambiguous_weight",
            "nearly empty",
        ),
        ("id,Size cm,Max layers\na,60x40x30,4", "missing_weight", "needs the box's weight"),
        ("id;Size cm;Qty\na;60x40x30,5;1,200", "invalid_value", "such as 1200"),
        ("id,X cm,Y cm,Z cm\na,60,40,30", "missing_column", "--column length="),
        ("id,Size cm,Stackable\na,60x40x30,maybe", "invalid_value", "row 2: stackable .*yes or no"),
        ("id,Size cm,Stop\na,60x40x30,Lyon", "invalid_value", "row 2: stop .*whole number"),
    ],
)
def test_read_list_reports_location_and_cause_of_invalid_or_ambiguous_input(read_text, text, code, cause):
    with raises_code(code) as caught:
        read_text(text)
    caught.match(f"list.csv: .*{cause}")


def test_column_option_accepts_heading_or_letter(read_text):
    text = "Varenr,Lengde,Bredde,Høyde,Antall,G.W. kg\na,60,40,30,2,18"
    columns = {
        "length": "lengde",
        "width": "Bredde",
        "height": "D",
        "quantity": "Antall",
        "total_weight": "F",
    }
    box = read_text(text, columns=columns).boxes[0]
    assert (box.id, box.size, box.quantity, box.weight) == ("a", (60, 40, 30), 2, 9)


def test_column_letters_map_headerless_list(read_text):
    job = read_text("a;60x40x30;2\nb;6x4x3;5", columns={"id": "A", "size": "B", "quantity": "C"})
    assert [(box.id, box.quantity) for box in job.boxes] == [("a", 2), ("b", 5)]


def test_empty_column_option_unmaps_field(read_text):
    assert read_text(HEADER + "a,60,40,30,2,5\nb,6,4,3,2,", columns={"weight": ""}).boxes[0].weight == 0


@pytest.mark.parametrize(
    ("columns", "code", "cause"),
    [
        ({"quantty": "Qty"}, "unknown_field", "did you mean 'quantity'"),
        ({"quantity": "Qtyy"}, "unknown_column", "did you mean 'Qty'"),
    ],
)
def test_invalid_column_option_suggests_closest_name(read_text, columns, code, cause):
    with raises_code(code) as caught:
        read_text(HEADER + "a,60,40,30,2,5", columns=columns)
    caught.match(cause)


def test_rows_merge_only_when_attributes_are_equal(read_text):
    job = read_text(HEADER + "a,6,4,3,2,5\na-2,1,1,1,1,1\na,6.0,4,3,3,5\na,6,4,3,1,6\nz,,,,0,\n007,6,4,3,1,5")
    assert [(box.id, box.quantity) for box in job.boxes] == [("a", 5), ("a-2", 1), ("a-3", 1), ("007", 1)]


def test_repeated_carton_number_counts_as_one_box(read_text):
    rows = "1,a,10,60x40x30\n1,b,5,60x40x30\n,c,5,\n2,a,10,60x40x30"
    assert [box.quantity for box in read_text(f"Carton #,Item,Pcs,Size cm\n{rows}").boxes] == [2]


def test_row_equal_to_sum_of_previous_rows_is_cargo(read_text):
    job = read_text(HEADER + "a,1,1,1,1,1\nb,1,1,1,1,1\nc,2,2,2,2,2\n,9,9,9,4,4")
    assert [box.quantity for box in job.boxes] == [1, 1, 2, 4]


def test_heading_unit_overrides_unit_column(read_text):
    assert read_text("id,Qty,Unit,L cm,W cm,H cm\ncable,2,m,60,40,30").units.length == "cm"


def test_id_containing_total_is_cargo(read_text):
    job = read_text(HEADER + "a,6,4,3,2,5\nTotal Care soap,6,4,3,2,5\nSUM-1,6,4,3,2,5\nTotal 500,6,4,3,2,5")
    assert len(job.boxes) == 4


@pytest.mark.parametrize(
    ("text", "expected_text"),
    [
        (HEADER + "a,6,4,3,2,5", "quantity = 'Qty'"),
        (HEADER + "a,6,4,3,2,5", "length cm, weight kg"),
        (HEADER + "a,6,4,3,2,5\nb,6,4,3,2,", "Warning: no weight is given in row 3"),
        (HEADER + 'a,6,4,3,"1,200",5', "Read 1,200 as 1200"),
        (HEADER + "a,6,4,3,2,5\nTotal,,,,3,", "the total in row 3 is 3 boxes, but the rows add up to 2"),
        (HEADER + "a,6,4,3,2,5\nb,,,,,\nc,6,4,3,2,5", "skipped row 3"),
        ("id,Size cm,Qty,Net weight per box kg\na,6x4x3,2,5", "only a net weight"),
        ("id,Size cm,Hazardous\na,6x4x3,yes", "Not used: 'Hazardous'"),
        (HEADER + "a,60,40,30,2,5\nb,60,40,30,3,4\nTotal,,,,5,9", "--column total_weight='kg'"),
        ("id,Size cm\na,6x4x3", "each row is one box"),
    ],
)
def test_read_list_reports_notes(read_text, text, expected_text):
    read_text(text)
    assert expected_text in "\n".join(read_text.notes)


def test_notes_contain_no_escape_codes(read_text):
    read_text("id,Size cm,\x1b[2Jx\n" + "a,6x4x3,q\n" * 20)
    assert "\x1b" not in "".join(read_text.notes)


def test_error_hints_survive_pickling_and_format_without_flags(read_text):
    with raises_code("invalid_value", row=3, option="column") as caught:
        read_text("id,Size cm,Fragile\na,6x4x3,yes\nb,6x4x3,{field}\nc,6x4x3,maybe")
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.where["hints"] == [{"option": "column", "field": "fragile", "value": ""}]
    assert str(error).count("ignore the rule with --column fragile=") == 2
    assert format_error(error).count("ignore the rule by marking no column as fragile") == 2
    assert format_error(error.where["cause"], {"fragile": "Breakable"}) == (
        "should be yes or no, not '{field}'; correct it, or ignore the rule by marking no column as Breakable"
    )


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.csv", "size,id\n6x4x3,Größe é"),
        ("list.txt", "size,id\n6x4x3,Größe é"),
        ("job.yaml", "boxes:\n- length: 6\n  width: 4\n  height: 3\n  id: Größe é"),
    ],
)
@pytest.mark.parametrize(("end", "expected"), [(-1, ["replaced_characters"]), (None, [])])
def test_read_job_bytes_warns_once_when_last_character_is_truncated(name, text, end, expected):
    notes = []
    read_job_bytes(text.encode()[:end], name, ReadOptions(needs_containers=False, notify=notes.append))
    assert [note.code for note in notes if note.is_warning] == expected


def test_read_list_retains_no_parsed_data(read_text):
    read_text("id,size,Confidential heading\nconfidential-id,6x4x3,x")
    gc.collect()
    objects = gc.get_objects()
    assert not any(type(item) is Heading and item.text == "Confidential heading" for item in objects)
    assert not any(type(item) is Box and item.id == "confidential-id" for item in objects)


def test_number_with_two_decimal_separators_in_a_weight_note_is_ignored(read_text):
    text = "id,size,ctns,G.W. (kg)\nA,60x40x30,10,95\nTotal weight on 12.03.2026: 950 kg\n"
    assert read_text(text).boxes[0].weight == 95
