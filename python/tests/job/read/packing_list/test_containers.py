"""Tables of container types, for --container and --palletize."""

import pytest

from packerhand.job.read import ReadOptions, read_job
from tests.assertions import raises_code

JOB = {
    "units": {"length": "cm", "weight": "kg"},
    "boxes": [{"length": 6, "width": 4, "height": 3, "weight": 1}],
}


@pytest.fixture
def read_table(tmp_path):
    def read(text, key="containers"):
        (path := tmp_path / "cartons.csv").write_text(text, "utf-8")
        return getattr(read_job(JOB, ReadOptions(needs_containers=False, **{key: [str(path)]})), key)

    return read


def test_table_is_converted_to_the_units_of_the_job(read_table):
    small, large = read_table(
        "Our cartons\n"
        "Name;Inside size (mm);Max. weight (g);Tare \uff08g\uff09;Price (EUR);Count;Loading;Supplier\n"
        "S;240x170x80;2500;100;0,40 €;;top;Acme\n"
        "L;500x380x300;20 kg;;1,3;7;Top;Acme\n"
    )
    assert small.model_dump(exclude_defaults=True) == (
        {"id": "S", "length": 24, "width": 17, "height": 8, "loading": "top"}
        | {"max_weight": 2.5, "tare": 0.1, "cost": 0.4}
    )
    assert (large.max_weight, large.tare, large.cost, large.count) == (20, 0, 1.3, 7)


def test_table_gives_pallets(read_table):
    (pallet,) = read_table("length,width,height,payload\n120,80,140,900\n", "pallets")
    assert (pallet.id, pallet.max_weight, pallet.loading) == ("120x80x140", 900, "top")


@pytest.mark.parametrize(
    "columns, cells", [("Weight limit", "5"), ("Max load (kg)", "5"), ("Outer size", "26x19x10")]
)
def test_other_column_of_numbers_is_rejected(read_table, columns, cells):
    with raises_code("unknown_column"):
        read_table(f"id,length,width,height,{columns}\nS,24,17,8,{cells}\n")


@pytest.mark.parametrize("cell, code", [("free", "invalid_value"), ("-1", "out_of_range")])
def test_invalid_cell_is_located(read_table, cell, code):
    with raises_code(code) as error:
        read_table(f"id,length,width,height,cost\nS,24,17,8,1\nL,50,38,30,{cell}\n")
    assert error.value.where["row"] == 3
