from packerhand.job.model import SIDES
from packerhand.serve.limits import Limits
from packerhand.serve.tasks.files import parse_form


def test_form_returns_totals_with_cell_errors(client):
    cube = {"length": "12", "width": "1 ft", "height": "12", "quantity": "5"}
    form = {
        "units": {"length": "in", "weight": "lb"},
        "containers": [{"preset": "53ft"}],
        "boxes": [cube | {"weight": "2,5"}, cube, cube | {"stop": "0"}],
    }
    assert client.post("/api/form", json=form).json() == {
        "job": None,
        "totals": "10 boxes, 10 ft³, 12.5 lb, no weight in 1 row",
        "faults": [
            {"path": ["boxes", 2, "stop"], "message": "should be at least 1, not 0", "code": "out_of_range"}
        ],
    }
    assert client.post("/api/form", json=form | {"boxes": [{"colour": "red"}]}).status_code == 422


def test_columns_match_the_form_fields(client):
    columns = {column["field"]: column for column in client.get("/api/columns").json()["containers"]}
    door_width = columns["door_width"]
    assert (door_width["path"], door_width["label"], door_width["dimension"]) == (
        ["door", "width"],
        "Door width",
        "length",
    )


def test_form_with_too_many_containers_is_not_tested_for_unloadable_boxes(run_task):
    cube, pole = dict.fromkeys(SIDES, "1"), dict.fromkeys(SIDES, "2")
    form = {"units": {"length": "m", "weight": "kg"}, "containers": [cube, cube], "boxes": [pole]}
    for max_count, expected in ((2, ["unloadable"]), (1, [])):
        response = run_task(parse_form, body=form, limits=Limits(max_container_types=max_count))
        assert [fault["code"] for fault in response["faults"]] == expected
