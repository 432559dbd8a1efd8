import numpy as np

import packerhand
from packerhand.job.model import Job
from packerhand.job.plan import Load, Plan
from packerhand.search.replanning.editing import LoadEditor


def test_replanning_moves_box_whose_counterweight_is_removed():
    sizes = {"base": (10, 40, 10), "overhang": (10, 40, 40), "counterweight": (4, 40, 2)}
    boxes = [
        {"id": name, "length": x, "width": y, "height": z, "weight": 5, "vertical": ["height"]}
        for name, (x, y, z) in sizes.items()
    ]
    pallet = {"id": "p", "length": 60, "width": 40, "height": 60, "loading": "top", "layer_pattern": "column"}
    fields = {"containers": [pallet], "rules": {"min_support": 0.6}}
    job, reduced_job = (Job.model_validate(fields | {"boxes": each}) for each in (boxes, boxes[:2]))
    corners = np.array([(0, 0, 0), (4, 0, 10), (4, 0, 50)], float)
    load = Load(job.containers[0], np.arange(3), corners, np.array(list(sizes.values()), float))
    assert not LoadEditor(job).find_tipping_boxes(load)

    plan = packerhand.pack(reduced_job, from_plan=Plan(job, (load,)), effort=1)
    assert (plan.placed, len(plan.loads)) == (2, 1)
    assert plan.loads[0].corners[0].tolist() == [0, 0, 0]
    assert not LoadEditor(reduced_job).find_tipping_boxes(plan.loads[0])
