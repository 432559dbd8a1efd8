"""The scene data of the 3D viewer. Its types are in web/src/viewer/scene.ts."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from packerhand.job import formatting
from packerhand.job.model import Box, Container, ResolvedRules, Units
from packerhand.job.plan import Load, Plan
from packerhand.job.statics import AxleLoad
from packerhand.job.steps import Step, find_steps
from packerhand.job.write.style import get_colour
from packerhand.job.write.vehicle import list_supports


def build_scene(plan: Plan) -> dict[str, Any]:
    rules = plan.job.resolve_rules()
    return {
        "headline": formatting.format_summary(plan),
        "totals": list(formatting.format_totals(plan).items()),
        "verdict": formatting.format_proof(plan),
        "unit": plan.job.units.length or "",
        "kinds": [
            {
                "id": box.id,
                "description": box.description,
                "colour": get_colour(type_index),
                "particulars": formatting.format_box_details(box, plan.job.units),
                "marks": _list_marks(box, rules),
            }
            for type_index, box in enumerate(plan.job.boxes)
        ],
        "containers": [_build_container(plan, index) for index in range(len(plan.loads))],
        "pallets": [_build_pallet(plan, layout) for layout in plan.pallet_layouts],
        "unplaced": [formatting.format_unplaced(entry) for entry in plan.unplaced],
        "violations": [
            rename_placements(formatting.format_warning(each))
            for each in plan.warnings
            if each.code == "violation"
        ],
        "warnings": [
            formatting.format_warning(warning)
            for warning in plan.warnings
            if warning.code not in ("unplaced", "violation")
        ],
    }


def rename_placements(message: str) -> str:
    """Change the checker's "step 7 (id)" to "item 7 (id)", since a step of the viewer has many boxes."""
    return re.sub(r"\b[Ss]tep(?= \d+ \()", lambda match: "Item" if match[0].istitle() else "item", message)


def _list_marks(box: Box, rules: ResolvedRules) -> list[str]:
    marks = {
        "upright": set(rules.get_vertical_sides(box)) == {"height"},
        "noStack": box.max_load == 0,
        "floorOnly": box.floor_only,
    }
    return [mark for mark, applies in marks.items() if applies]


def _build_axles(container: Container, axle_loads: Sequence[AxleLoad], units: Units) -> list[dict[str, Any]]:
    if not container.axles or not axle_loads:
        return []
    supports = [(x, is_kingpin) for _, x, is_kingpin in list_supports(container)]
    if tractor := container.tractor:  # `axle_loads` starts with its steer and drive axles
        steer_x = container.axles[0].x - tractor.kingpin_x
        supports[:0] = [(steer_x, False), (steer_x + tractor.wheelbase, False)]
    return [
        {
            "id": formatting.escape_unprintable(axle_load.id),
            "x": x,
            "isKingpin": is_kingpin,
            "loadFraction": axle_load.load / axle_load.max_load if axle_load.max_load else None,
            "text": formatting.format_axle_load(axle_load, units),
        }
        for axle_load, (x, is_kingpin) in zip(axle_loads, supports, strict=True)
    ]


def _build_container(plan: Plan, index: int) -> dict[str, Any]:
    load, metrics, job = plan.loads[index], plan.metrics[index], plan.job
    payload = load.container.max_weight
    return {
        "id": formatting.escape_unprintable(load.container.id),
        "size": load.container.size,
        "usableSize": load.container.usable_size,
        "overhang": load.container.overhang,
        "deckHeight": load.container.deck_height,
        "hasDoor": load.container.loading == "door",
        "fill": plan.box_loads[index].fill,
        "payloadUsed": metrics.weight / payload if metrics.weight and payload else None,
        "centre": metrics.centre,
        "facts": list(formatting.format_container_metrics(plan, index).items()),
        "gaps": [
            {
                "corner": (gap.x, gap.y, gap.z),
                "size": (gap.length, gap.width, gap.height),
                "text": formatting.format_gap(gap, job.units),
            }
            for gap in metrics.gaps
        ],
        "obstacles": [
            {"corner": obstacle.low, "size": (obstacle.length, obstacle.width, obstacle.height)}
            for obstacle in load.container.obstacles
        ],
        "axles": _build_axles(load.container, metrics.axle_loads, job.units),
        "steps": _build_steps(plan, index),
    }


def _build_pallet(plan: Plan, layout: list[int]) -> dict[str, Any]:
    """`layout` has the indices of identical pallets."""
    return _build_container(plan.pallet_stage, layout[0]) | {
        "facts": list(formatting.format_pallet_metrics(plan, layout[0]).items()),
        "layout": {
            "name": plan.pallet_layout_names[layout[0]],
            "title": formatting.format_pallet_title(plan, layout),
            "palletNumbers": [index + 1 for index in layout],
        },
    }


def _build_grid(step: Step) -> dict[str, Any]:
    return {"kind": step.type_index, "corner": step.corner, "size": step.size, "counts": step.counts}


def _build_steps(plan: Plan, index: int) -> list[dict[str, Any]]:
    load, steps = plan.loads[index], []
    placements = {each.placement_index: each for each in plan.pallet_placements[index]}
    for step in find_steps(load):
        fields = _build_grid(step) | {
            "action": formatting.format_container_step(plan, step),
            "place": formatting.format_step_position(step, plan.job.units),
        }
        if placement := placements.get(step.first_index):
            type_indices = plan.pallets[placement.pallet_index].type_indices
            boxes = Load(load.container, type_indices, placement.corners, placement.sizes)
            fields["kind"] = int(np.bincount(type_indices).argmax())
            fields["pallet"] = {
                "number": placement.pallet_index + 1,
                "deck": {"corner": placement.deck_corner.tolist(), "size": placement.deck_size.tolist()},
                "grids": [_build_grid(each) for each in find_steps(boxes)],
            }
        steps.append(fields)
    return steps
