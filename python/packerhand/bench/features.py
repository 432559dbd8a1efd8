"""The time of each feature at three sizes: as library, over HTTP and as command."""

import csv
import json
import random
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode

import xlsxwriter
import yaml

import packerhand
from packerhand import extras
from packerhand.bench.harness import PACKER_COMMAND, Harness, Result, Row, time_command
from packerhand.bench.service import Server, start_server
from packerhand.bench.shipments import RULES, generate_shipment
from packerhand.errors import JobError, format_value
from packerhand.job.model import SIDES
from packerhand.job.plan import Plan
from packerhand.job.read import ReadOptions, read_job, read_jobs_by
from packerhand.job.write import EXTENSIONS, write_plan
from packerhand.job.write.scene import build_scene
from packerhand.progress import track_progress
from packerhand.search.stored_plans import check_stored_plan

LIST_FILES = ("job.json", "job.yaml", "original.json", "list.csv", "list.xlsx")
_UNITS = {"length": "mm", "weight": "kg"}
_CARTONS = [
    dict(zip(SIDES, size, strict=True), id=name, loading="top", cost=cost)
    for name, size, cost in (
        ("S", (240, 170, 80), 0.4),
        ("M", (350, 250, 150), 0.7),
        ("L", (500, 380, 300), 1.3),
    )
]
_SHIPPING = {"rates": [{"max_weight": 2, "cost": 5}, {"max_weight": 20, "cost": 19}], "dim_divisor": 5e6}
_PALLETS = {"pallets": [{"preset": "eur-pallet"}]}


class Size(NamedTuple):
    name: str
    box_count: int  # also the lines of a list, and the rows of a form
    type_count: int


SIZES = (Size("small", 60, 6), Size("usual", 1000, 30), Size("large", 10_000, 200))


class Case(NamedTuple):
    """One input of a feature, through each interface that has it. Plans that `call` returns are checked."""

    call: Callable[[], object] | None = None
    request: tuple[Any, ...] = ()  # the arguments of `Server.call_api`
    command: Sequence[str | Path] = ()  # the arguments of `packer`


def run(harness: Harness, time_limit: float = 0.5, threads: int | None = None, only: str = "") -> Result:
    extras.require_extra("serve")
    rows: list[Row] = []
    with tempfile.TemporaryDirectory() as directory, start_server() as server:
        features = _CaseFactory(server, Path(directory), time_limit, threads).list_features()
        if not (names := [name for name in features if only in name]):
            message = f"--only: no feature's name holds {format_value(only)}; they are {', '.join(features)}"
            raise JobError(message, "invalid_value")
        server.wait_until_healthy()
        for name in track_progress(names, "features"):
            if warm_up := features[name](SIZES[0]).call:
                warm_up()  # imports and kernels
            for size in SIZES:
                case = features[name](size)
                case = case if size is SIZES[-1] else case._replace(command=())
                times = _time_case(harness, server, f"{name}, {size.name}", case)
                rows.append({"Feature": name, "Size": size.name} | times)
    notes = [
        *(f"{name}: {count:,} boxes of {types} types, or as many lines." for name, count, types in SIZES),
        "size-carton gets a tenth of the boxes.",
        "Commands are timed at the largest size. A writer's command and request also check the plan.",
    ]
    return Result(f"Milliseconds for each feature, with a limit of {time_limit:g} s", rows, notes=notes)


def _time_case(harness: Harness, server: Server, name: str, case: Case) -> Row:
    seconds = {}
    if case.call:
        seconds["Library"], result = _time_call(case.call)
        for plan in result if isinstance(result, list) else [result]:
            if isinstance(plan, Plan):
                harness.check(name, plan)
    if case.request:
        seconds["HTTP"], _ = _time_call(partial(server.call_api, *case.request))
    if case.command:
        seconds["Command"] = time_command([*PACKER_COMMAND, *case.command])
    return {heading: round(1000 * value) for heading, value in seconds.items()}


def _time_call(function: Callable[[], object]) -> tuple[float, object]:
    start_time = time.perf_counter()
    result = function()
    return time.perf_counter() - start_time, result


@dataclass(frozen=True, eq=False)
class _CaseFactory:
    server: Server
    directory: Path
    time_limit: float
    threads: int | None

    def list_features(self) -> dict[str, Callable[[Size], Case]]:
        pack = self._make_pack_case
        return {
            "pack": lambda size: pack(_generate_job(size, weighed=False)),
            **{f"pack, {rule}": partial(self._make_rule_case, rule) for rule in RULES if rule != "no rules"},
            "pack, inches": lambda size: Case(pack(_generate_job(size, "in")).call),
            "pack, brain": lambda size: pack(_generate_job(size, weighed=False), method="brain"),
            "pack, online": lambda size: pack(
                _generate_job(size, weighed=False), online=True, method="brain"
            ),
            "pack, pallets": lambda size: pack(_generate_job(size) | _PALLETS),
            "pack, parcels": lambda size: pack(
                _generate_items(size) | {"containers": _CARTONS, "shipping": _SHIPPING}
            ),
            "pack, by order": self._make_batch_case,
            "replan": partial(self._make_replan_case, False),
            "replan, pallets": partial(self._make_replan_case, True),
            "fit": self._make_fit_case,
            "size-carton": self._make_carton_size_case,
            "select-cartons": self._make_carton_selection_case,
            **{f"read {name}": partial(self._make_read_case, name) for name in LIST_FILES},
            **{f"write {suffix}": partial(self._make_write_case, suffix) for suffix in EXTENSIONS},
            "check": self._make_check_case,
            "edit": lambda size: Case(request=("edit", _encode_job_and_plan(_pack_greedily(size, False)))),
            "form": lambda size: Case(request=("form", _encode_json(_generate_form(size)))),
            "shipment, save": partial(self._make_shipment_case, "save"),
            "shipment, save plan": partial(self._make_shipment_case, "save plan"),
            "shipment, open plan": partial(self._make_shipment_case, "open plan"),
        }

    def _make_search_case(self, name: str, call: Callable[..., object], job: Row, **options: Any) -> Case:
        """`name` is that of the route and the command. They and `call` take `job` and `options`."""
        options["time_limit"] = self.time_limit
        flags = [f"--{key.replace('_', '-')}={value}".removesuffix("=True") for key, value in options.items()]
        request = f"{name}?{urlencode(options)}", _encode_json(job)
        return Case(partial(call, job, **options), request, [name, self._write_json("job", job), *flags])

    def _make_pack_case(self, job: Row, **options: Any) -> Case:
        options |= {"threads": self.threads} if self.threads else {}
        return self._make_search_case("pack", packerhand.pack, job, **options)

    def _make_rule_case(self, rule: str, size: Size) -> Case:
        return Case(self._make_pack_case(RULES[rule](_generate_job(size))).call)

    def _make_replan_case(self, has_pallets: bool, size: Size) -> Case:
        """A short delivery: a third of one product is missing."""
        previous = _pack_greedily(size, has_pallets)
        job, stored = previous.job.to_dict(), previous.to_dict()
        job["boxes"][0]["quantity"] -= job["boxes"][0]["quantity"] // 3
        case = self._make_pack_case(job)
        return Case(
            partial(packerhand.pack, job, from_plan=stored, time_limit=self.time_limit, threads=self.threads),
            (case.request[0].replace("pack", "replan"), _encode_json({"job": job, "plan": stored})),
            [*case.command, "--from-plan", self._write_json("plan", stored)],
        )

    def _make_fit_case(self, size: Size) -> Case:
        def fit_boxes(job: Row, box: str, time_limit: float) -> Plan | None:
            return packerhand.fit_boxes(job, box, time_limit=time_limit, threads=self.threads).plan

        return self._make_search_case("fit", fit_boxes, _generate_job(size), box="sku-1")

    def _make_carton_size_case(self, size: Size) -> Case:
        job = _generate_items(size._replace(box_count=size.box_count // 10))  # within its limit of 1,000
        return self._make_search_case("size-carton", packerhand.size_carton, job)

    def _make_batch_case(self, size: Size) -> Case:
        path = self._write_orders(size)
        cartons = self._write_json("cartons", {"units": _UNITS, "containers": _CARTONS})

        def pack_orders() -> list[Plan]:
            jobs = read_jobs_by(path, "order", ReadOptions(containers=[str(cartons)]))
            return [plan for _, plan in packerhand.pack_many(jobs, threads=self.threads)]

        return Case(pack_orders, command=["pack", path, "--by=order", "-c", cartons])

    def _make_carton_selection_case(self, size: Size) -> Case:
        jobs = read_jobs_by(path := self._write_orders(size), "order", ReadOptions(needs_containers=False))
        orders = {name: job.to_dict()["boxes"] for name, job in jobs.items()}
        body = _encode_json({"units": _UNITS, "orders": orders})
        return Case(
            partial(packerhand.select_cartons, jobs, 4, time_limit=self.time_limit, threads=self.threads),
            (f"select-cartons?count=4&time_limit={self.time_limit}", body),
            ["select-cartons", path, "--by=order", "--count=4", f"--time-limit={self.time_limit}"],
        )

    def _make_read_case(self, name: str, size: Size) -> Case:
        write_list(_generate_job(size._replace(type_count=size.box_count)), path := self.directory / name)
        return Case(
            partial(read_job, path, ReadOptions(containers=["40hc"], units="mm")),
            (f"import?name={name}&units=mm", path.read_bytes()),
            ["convert", path, "--units=mm", "-o", self.directory / "converted.json"],
        )

    def _make_write_case(self, suffix: str, size: Size) -> Case:
        plan, path = _pack_greedily(size, False), self.directory / f"output{suffix}"
        return Case(
            partial(write_plan, plan, path),
            (f"export/{suffix[1:]}", _encode_job_and_plan(plan)),
            ["render", *self._write_job_and_plan(plan), "-o", path],
        )

    def _make_check_case(self, size: Size) -> Case:
        paths = self._write_job_and_plan(plan := _pack_greedily(size, False))
        request = "check", _encode_job_and_plan(plan)
        return Case(partial(check_stored_plan, paths[1], plan.job), request, ["check", *paths])

    def _make_shipment_case(self, action: str, size: Size) -> Case:
        """The requests before `action` are sent here, to a shipment of its own."""
        path, plan = f"shipments/{action.replace(' ', '-')}-{size.name}", _pack_greedily(size, False)
        form = _generate_form(size)
        shipment = {"name": size.name, "form": form, "base_revision": 0, "writer": "bench", "sequence": 1}
        saved = {"form": form, "job": plan.job.to_dict(), "plan": plan.to_dict(), "scene": build_scene(plan)}
        requests = {
            "save": (path, _encode_json(shipment), "PUT"),
            "save plan": (f"{path}/plans/1", _encode_json(saved), "PUT"),
            "open plan": (f"{path}/plans/1", None, "GET"),
        }
        for name in list(requests)[: list(requests).index(action)]:
            self.server.call_api(*requests[name])
        return Case(request=requests[action])

    def _write_json(self, stem: str, document: Row) -> Path:
        (path := self.directory / f"{stem}.json").write_bytes(_encode_json(document))
        return path

    def _write_job_and_plan(self, plan: Plan) -> list[Path]:
        return [self._write_json("job", plan.job.to_dict()), self._write_json("plan", plan.to_dict())]

    def _write_orders(self, size: Size) -> Path:
        """Orders of three lines on average."""
        rng, items = random.Random(0), _generate_items(size)["boxes"]
        lines = [["order", "id", "quantity", *(f"{side} (mm)" for side in SIDES), "weight (kg)"]]
        for item in rng.choices(items, k=size.box_count):
            order, measures = rng.randrange(size.box_count // 3), map(item.get, (*SIDES, "weight"))
            lines.append([str(cell) for cell in (order, item["id"], rng.randint(1, 2), *measures)])
        (path := self.directory / "orders.csv").write_text("\n".join(map(",".join, lines)))
        return path


def _generate_job(size: Size, unit: str = "mm", weighed: bool = True) -> Row:
    return generate_shipment(size.box_count, size.type_count, unit, weighed)


def _generate_items(size: Size) -> Row:
    """A job without containers, whose boxes have sides of 50 to 175 mm."""
    boxes = [
        box | {side: box[side] // 4 for side in SIDES} | {"weight": round(box["weight"] / 64, 2)}
        for box in _generate_job(size)["boxes"]
    ]
    return {"units": _UNITS, "boxes": boxes}


def _generate_form(size: Size) -> Row:
    job = _generate_job(size._replace(type_count=size.box_count))
    rows = [{field: str(value) for field, value in box.items()} for box in job["boxes"]]
    return job | {"decimal": ".", "boxes": rows, "rules": [{}]}


@cache
def _pack_greedily(size: Size, has_pallets: bool) -> Plan:
    return packerhand.pack(_generate_job(size) | (_PALLETS if has_pallets else {}), effort=0)


def _encode_json(document: Row) -> bytes:
    return json.dumps(document).encode()


def _encode_job_and_plan(plan: Plan) -> bytes:
    return _encode_json({"job": plan.job.to_dict(), "plan": plan.to_dict()})


def write_list(job: Row, path: Path) -> None:
    """The job, or just its boxes, in the form that one of the `LIST_FILES` names."""
    fields = ("id", "quantity", *SIDES, "weight")
    headings = ["id", "quantity", *(f"{side} ({job['units']['length']})" for side in SIDES), "weight (kg)"]
    table = [headings, *([box[field] for field in fields] for box in job["boxes"])]
    match path.name:
        case "job.json":
            path.write_text(json.dumps(job))
        case "job.yaml":
            path.write_text(yaml.safe_dump(job))
        case "original.json":
            keys = ("Product_id", "Quantity", "Length", "Width", "Height")
            path.write_text(
                json.dumps({"Items": [dict(zip(keys, line, strict=False)) for line in table[1:]]})
            )
        case "list.xlsx":
            with xlsxwriter.Workbook(path) as workbook:
                sheet = workbook.add_worksheet()
                for number, line in enumerate(table):
                    sheet.write_row(number, 0, line)
        case _:
            with path.open("w", newline="") as file:
                csv.writer(file).writerows(table)
