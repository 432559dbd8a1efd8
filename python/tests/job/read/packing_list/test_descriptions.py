"""The description of a list's goods."""

import pytest

from packerhand.job.limits import MAX_TEXT_LENGTH


@pytest.mark.parametrize(
    "heading, expected",
    [
        ("Description of goods", "Desk lamp"),
        ("English description", "Desk lamp"),
        ("Bezeichnung", "Desk lamp"),
        ("品名", "Desk lamp"),
        ("Product", "Desk lamp"),
        ("Consignee name", ""),
        ("Model", ""),
    ],
)
def test_description_is_found_beside_the_id(read_text, heading, expected):
    (box,) = read_text(f'SKU,{heading},size,qty\nA1,"Desk\n lamp",60x40x30,2\n').boxes
    assert (box.id, box.description) == ("A1", expected)


def test_description_never_splits_a_box_type(read_text):
    rows = "".join(f"A1,{text},60x40x30,2\n" for text in ("Mug lid", "Mug", "-", "Mug lid"))
    (box,) = read_text(f"SKU,Description,size,qty\n{rows}").boxes
    assert (box.quantity, box.description) == (8, "Mug lid; Mug")


def test_description_names_all_goods_in_a_carton(read_text):
    text = "C/No.,SKU,Description,Pcs,Carton size\n1-2,A1,Mugs,12,60x40x30\n,B2,Plates,6,\n"
    assert [box.description for box in read_text(text).boxes] == ["Mugs; Plates"]


def test_long_description_is_truncated_and_can_be_ignored(read_text):
    text = f"SKU,Description,size\nA1,{'x' * 2 * MAX_TEXT_LENGTH},60x40x30\n"
    assert read_text(text).boxes[0].description == "x" * MAX_TEXT_LENGTH
    assert not read_text(text, columns={"description": ""}).boxes[0].description
