"""Box names and notes, shared by the exports."""

import unicodedata
from collections import Counter

from packerhand.job.formatting import (
    append_description,
    escape_unprintable,
    format_numbers,
    format_pallet_label,
    pluralize,
)
from packerhand.job.model import Job
from packerhand.job.plan import Plan
from packerhand.job.write.style import DECK_INDEX, get_colour

MAX_COMPLETE_BOXES = 200_000  # the XLSX and the PDF of a larger plan are abridged
MAX_LABEL_LENGTH = 100
_MAX_NOTE_LENGTH = 400
_NO_LIMIT = 1_000_000


def format_in_full(text: str) -> str:
    return escape_unprintable(text, _NO_LIMIT)


def make_box_labels(job: Job, limit: int = MAX_LABEL_LENGTH) -> list[str]:
    """A distinct label for each box type, by type index, with any description.

    An id that exceeds `limit`, or that prints like another, is prefixed with its number in the job.
    """
    names = [format_in_full(box.id) for box in job.boxes]
    keys = [" ".join(unicodedata.normalize("NFKC", name).split()) for name in names]
    counts = Counter(keys)
    labels = (
        f"#{number} {escape_unprintable(name, limit)}"
        if len(name) > MAX_LABEL_LENGTH or counts[key] > 1
        else name
        for number, (name, key) in enumerate(zip(names, keys, strict=True), 1)
    )
    return [append_description(label, box, limit) for label, box in zip(labels, job.boxes, strict=True)]


def make_full_box_labels(job: Job) -> list[str]:
    """The labels of `make_box_labels`, not shortened."""
    return make_box_labels(job, _NO_LIMIT)


def list_unplaced(plan: Plan) -> list[str]:
    """Such as "3 x pole: too large", for each unplaced entry."""
    if not plan.unplaced:
        return []
    labels = dict(zip((box.id for box in plan.job.boxes), make_full_box_labels(plan.job), strict=True))
    return [
        f"{entry.quantity:,} x {labels.get(entry.box) or format_in_full(entry.box)}: "
        + format_in_full(entry.reason)
        for entry in plan.unplaced
    ]


def make_cargo_labels(plan: Plan) -> list[str]:
    """`make_box_labels`, and then a label for each pallet."""
    return [
        *make_box_labels(plan.job),
        *(format_pallet_label(plan, index) for index in range(len(plan.pallets))),
    ]


def make_cargo_colours(plan: Plan) -> list[str]:
    """By type index. A pallet of one product has that product's colour, and a mixed one the deck's."""
    indices = [*range(len(plan.job.boxes))]
    for pallet in plan.pallets:
        first = int(pallet.type_indices[0])
        indices.append(first if (pallet.type_indices == first).all() else DECK_INDEX)
    return [get_colour(index) for index in indices]


def list_warnings(plan: Plan) -> list[str]:
    """The warnings other than unplaced boxes. Containers with the same message share an entry."""
    containers_by_message: dict[tuple[str, str], list[int]] = {}
    for code, message, container in plan.warnings:
        if code != "unplaced":
            containers_by_message.setdefault((code, message), []).extend([container] if container else [])
    texts = []
    for (code, message), numbers in containers_by_message.items():
        prefixes = ["VIOLATION"] if code == "violation" else []
        if numbers and len(plan.loads) > 1:
            prefixes.append(format_numbers("Container", sorted(set(numbers))))
        texts.append(": ".join((*prefixes, format_in_full(message))))
    return texts


def list_notes(plan: Plan) -> list[str]:
    """The unplaced boxes, then the warnings."""
    return [*(f"Not placed: {text}" for text in list_unplaced(plan)), *list_warnings(plan)]


def abridge_notes(plan: Plan, max_count: int) -> list[str]:
    """At most `max_count` unplaced entries and `max_count` warnings, each list with a count of the rest."""
    notes = []
    for prefix, texts, noun in (
        ("Not placed: ", list_unplaced(plan), "more unplaced box type"),
        ("", list_warnings(plan), "more warning"),
    ):
        notes += [prefix + escape_unprintable(text, _MAX_NOTE_LENGTH) for text in texts[:max_count]]
        if len(texts) > max_count:
            notes.append(f"The PDF and XLSX list {pluralize(len(texts) - max_count, noun)}.")
    return notes


def format_disclaimer(plan: Plan) -> str:
    """Names what no check covers, including the limits that the job does not state."""
    containers = [load.container for load in plan.loads]
    boxes = [plan.job.boxes[type_index] for type_index in plan.counts_by_type]
    door_containers = [container for container in containers if container.loading == "door"]
    is_checked = {
        "payload": all(container.max_weight for container in containers),
        "axle loads": all(container.axles for container in door_containers),
        "balance": all(container.balance is not None or container.axles for container in containers),
        "floor loading": all(container.max_line_load for container in door_containers),
        "the strength of boxes with no stated load limit": all(box.max_load is not None for box in boxes),
    }
    if not plan.weight:
        is_checked = {"any weight limit (no weights are given)": False}
    is_checked["the door opening"] = all(container.door for container in door_containers)
    is_checked["support from below"] = bool(plan.job.rules.min_support)
    is_checked["the pallets' strength and wrapping"] = not plan.pallets
    subjects = [subject for subject, checked in is_checked.items() if not checked]
    return f"Not checked: {', '.join((*subjects, 'lashing', 'dangerous goods'))} and carton tolerance."
