"""The first stage: full pallets of one product, then mixed pallets of whole layers, then the rest."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from packerhand.engine.check.violations import find_load_violations
from packerhand.engine.constraints import tipping_margin
from packerhand.engine.constraints.load_bearing import infer_max_loads
from packerhand.engine.constraints.stack_limits import count_max_layers
from packerhand.engine.core.records import (
    LENGTH_EPSILON,
    TOLERANCE,
    WEIGHT_EPSILON,
    Floats,
    make_placed_boxes,
    to_bin,
    to_box_records,
)
from packerhand.job.limits import MAX_BOXES
from packerhand.job.model import Job, Pallet, Side
from packerhand.job.plan import Load
from packerhand.search.budget import Budget
from packerhand.search.pallets.product_layers import ProductLayers, compute_min_support, find_product_layers
from packerhand.search.subjobs import Solve

_EXPECTED_REST_FILLS = (0.88, 0.7)  # of a pallet that the ordinary search loads: at best, and usually
_MIN_FULL_FRACTION = 0.6  # of the layers that fit; a product that bears fewer goes on top of others
_MAX_PRODUCTS_FOR_L_SHAPES = 4
_MAX_FAILURES = 30  # of products to go on one mixed pallet, or of pallets to take one partial layer
_MAX_CONTACT_PAIRS = 250_000  # for the support test that precedes the checker
_WORK_PER_CHECK = 1000


class LoadLimits(NamedTuple):
    height: float  # above the deck
    weight: float  # without the tare
    uses_overhang: bool
    allows_tipping: bool


class _Layer(NamedTuple):
    product: ProductLayers
    pattern: Floats  # the first rows of one of the product's patterns
    z: float


class _Pile(NamedTuple):
    """The layers on one pallet. Only the last may be partial."""

    layers: tuple[_Layer, ...] = ()
    height: float = 0.0
    weight: float = 0.0
    spare_pressure: float = math.inf  # that the layers could bear on top, if it spread evenly

    def count_boxes(self) -> Counter[int]:
        counts = Counter[int]()
        for layer in self.layers:
            counts[layer.product.box_index] += len(layer.pattern)
        return counts

    @property
    def has_whole_top(self) -> bool:
        return len(self.layers[-1].pattern) == self.layers[-1].product.box_count


class PalletBuilder:
    """Loads pallets of one type. It caches the layers, which do not depend on `LoadLimits`."""

    def __init__(self, job: Job, pallet: Pallet, solve: Solve) -> None:
        self.job, self.pallet, self.solve = job, pallet, solve
        self.rules = job.resolve_rules()._replace(min_support=pallet.min_support)
        self.box_types = to_box_records(job.boxes, self.rules)
        limited = self.box_types.copy()
        limited["max_load"] = infer_max_loads(limited, pallet.height, self.rules.min_inferred_load)
        self.max_loads, self.max_layers = limited["max_load"].tolist(), count_max_layers(limited).tolist()
        self.search_count = 0  # of calls of `solve`
        self._layers: dict[tuple[int, Side, float], ProductLayers | None] = {}

    def build_pallets(self, counts: Counter[int], limits: LoadLimits, budget: Budget) -> list[Load]:
        """Pallets for boxes that may share one, by box index. Boxes that exceed `limits` are omitted."""
        return _Consignment(self, counts, limits, budget).build_pallets()

    def select_layers(self, box_index: int, limits: LoadLimits) -> ProductLayers | None:
        """Upright if possible, unless `limits` allows tipping. Overhang is used only if it adds a box."""
        box, options = self.job.boxes[box_index], []
        for side in sorted(self.rules.get_vertical_sides(box), key=lambda side: side != "height"):
            if layer_count := int((limits.height + LENGTH_EPSILON) / getattr(box, side)):
                flush = self._get_layers(box_index, side, 0)
                uses_overhang = self.pallet.overhang and (limits.uses_overhang or not flush)
                wide = self._get_layers(box_index, side, self.pallet.overhang) if uses_overhang else None
                options += [(layer_count * each.box_count, each) for each in (flush, wide) if each]
                if options and side == "height" and not limits.allows_tipping:
                    break
        return max(options, key=lambda option: option[0])[1] if options else None

    def _get_layers(self, box_index: int, vertical: Side, overhang: float) -> ProductLayers | None:
        if (key := (box_index, vertical, overhang)) not in self._layers:
            boxes = self.job.boxes
            self._layers[key] = find_product_layers(
                box_index,
                boxes[box_index],
                vertical,
                self.pallet,
                overhang,
                len(boxes) <= _MAX_PRODUCTS_FOR_L_SHAPES,
            )
        return self._layers[key]


class _Consignment:
    """One call of `PalletBuilder.build_pallets`."""

    def __init__(
        self, builder: PalletBuilder, counts: Counter[int], limits: LoadLimits, budget: Budget
    ) -> None:
        self.builder, self.limits, self.budget = builder, limits, budget
        self.pallet, self.boxes = builder.pallet, builder.job.boxes
        self.remaining = Counter(
            {index: count for index, count in counts.items() if self.boxes[index].weight <= limits.weight}
        )
        selected = (builder.select_layers(index, limits) for index in self.remaining)
        self.products = {product.box_index: product for product in selected if product}

    def build_pallets(self) -> list[Load]:
        full, weak_indices = self._build_full_piles()
        mixed = self._build_mixed_piles(weak_indices)
        self._add_partial_layers(full, mixed)
        rest = self._pack_rest(+self.remaining)
        selections = (self._select_piles_to_dissolve(mixed, fill) for fill in _EXPECTED_REST_FILLS)
        for dissolved in filter(None, dict.fromkeys(selections)):
            counts = sum((mixed[index].count_boxes() for index in dissolved), +self.remaining)
            merged = self._pack_rest(counts)
            if len(merged) < len(rest) + len(dissolved):
                mixed, rest = [pile for index, pile in enumerate(mixed) if index not in dissolved], merged
                break
        loads = {key: self._to_load(pile) for key, pile in {id(each): each for each in full + mixed}.items()}
        return [loads[id(pile)] for pile in full + mixed] + rest

    def _take_copies(self, pile: _Pile) -> list[_Pile]:
        """As many copies of `pile` as the remaining boxes allow."""
        counts = pile.count_boxes()
        copy_count = min(self.remaining[index] // count for index, count in counts.items())
        self.remaining.subtract({index: copy_count * count for index, count in counts.items()})
        return [pile] * copy_count

    def _build_full_piles(self) -> tuple[list[_Pile], set[int]]:
        """Also returns the indices of the boxes that cannot bear a full pallet of themselves."""
        piles: list[_Pile] = []
        weak_indices = set()
        for index, product in self.products.items():
            max_count = self._count_fitting_boxes(_Pile(), product)
            layer_count = max_count // product.box_count
            if max_count < _MIN_FULL_FRACTION * self._count_fitting_boxes(_Pile(), product, bears_all=True):
                weak_indices.add(index)
            elif self.remaining[index] >= (layer_count * product.box_count or max_count):
                if layer_count:
                    pile = self._add_whole_layers(_Pile(), product, layer_count)
                else:  # the payload is less than one layer
                    pile = self._add_boxes(_Pile(), product, max_count)
                piles += self._take_copies(pile) if pile else ()
        return piles, weak_indices

    def _build_mixed_piles(self, weak_indices: set[int]) -> list[_Pile]:
        """Layers that are `floor_only`, and then strong, wide and dense ones, go first, and so lowest."""

        def get_sort_key(product: ProductLayers) -> tuple[float, ...]:
            box, is_weak = self.boxes[product.box_index], product.box_index in weak_indices
            coverage = product.box_count * product.box_area / self.pallet.length / self.pallet.width
            return not box.floor_only, is_weak, -round(10 * coverage), -box.weight / box.volume

        products, piles = sorted(self.products.values(), key=get_sort_key), []
        while products := [each for each in products if self.remaining[each.box_index] >= each.box_count]:
            pile, failure_count = _Pile(), 0
            for product in products:
                max_count = min(self.remaining[product.box_index], self._count_fitting_boxes(pile, product))
                if layer_count := max_count // product.box_count:
                    if extended := self._add_whole_layers(pile, product, layer_count):
                        pile = extended
                    elif (failure_count := failure_count + 1) == _MAX_FAILURES:
                        break
                if not pile.layers:
                    break
            if pile.layers:
                piles += self._take_copies(pile)
            else:
                del products[0]
        return piles

    def _add_partial_layers(self, full: list[_Pile], mixed: list[_Pile]) -> None:
        """Top each pallet with at most one product's remainder. A full pallet takes only its own product."""
        last_full = {pile.layers[0].product.box_index: position for position, pile in enumerate(full)}
        for index in sorted(self.products, key=lambda each: -self.remaining[each] * self.boxes[each].volume):
            product, count = self.products[index], self.remaining[index]
            if not 0 < count < product.box_count:
                continue
            targets = [(mixed, position) for position in range(len(mixed))]
            targets.sort(key=lambda target: mixed[target[1]].layers[-1].product is not product)
            targets += [(full, last_full[index])] if index in last_full else []
            targets = [
                (piles, position)
                for piles, position in targets
                if piles[position].has_whole_top
                and self._count_fitting_boxes(piles[position], product) >= count
            ]
            for piles, position in targets[:_MAX_FAILURES]:
                if extended := self._add_boxes(piles[position], product, count):
                    piles[position], self.remaining[index] = extended, 0
                    break

    def _select_piles_to_dissolve(self, mixed: list[_Pile], fill: float) -> frozenset[int]:
        """The indices of the emptiest piles, if fewer pallets are expected to hold them and the rest."""
        capacity = self.pallet.length * self.pallet.width * self.limits.height * fill

        def measure_usage(counts: Counter[int]) -> tuple[float, float]:
            volume = sum(self.boxes[index].volume * count for index, count in counts.items())
            weight = sum(self.boxes[index].weight * count for index, count in counts.items())
            return volume / capacity, weight / self.limits.weight

        rest = Counter({index: count for index, count in self.remaining.items() if index in self.products})
        usages = np.array([measure_usage(counts) for counts in (rest, *map(_Pile.count_boxes, mixed))])
        order = usages[1:].max(axis=1).argsort(kind="stable")
        pallet_counts = np.ceil(usages[[0, *(order + 1)]].cumsum(axis=0).max(axis=1) - TOLERANCE)
        return frozenset(order[: (pallet_counts - np.arange(len(usages))).argmin()].tolist())

    def _pack_rest(self, counts: Counter[int]) -> list[Load]:
        """By the ordinary search. A single product, or one that needs the overhang, is put in layers."""
        if len(counts) == 1 and (loads := self._pack_separately(counts)):
            return loads
        loads = self._search_loads(counts) if counts else []
        for load in loads:
            counts = counts - Counter(load.type_indices.tolist())
        return loads + self._pack_separately(counts)

    def _pack_separately(self, counts: Counter[int]) -> list[Load]:
        """Each product on pallets of its own; none for a product that cannot be placed completely."""
        loads: list[Load] = []
        for index in sorted(counts.keys() & self.products.keys()):
            product, count, piles = self.products[index], counts[index], []
            max_count = self._count_fitting_boxes(_Pile(), product)
            while count and (
                pile := self._add_boxes(_Pile(), product, min(count, max_count))
                or self._add_whole_layers(_Pile(), product, min(count, max_count) // product.box_count)
            ):
                piles.append(pile)
                count -= pile.count_boxes().total()
            loads += () if count else map(self._to_load, piles)
        return loads

    def _search_loads(self, counts: Counter[int]) -> list[Load]:
        job, limits, indices, boxes = self.builder.job, self.limits, list(counts), []
        for index in indices:
            update: dict[str, object] = {"quantity": counts[index], "group": None, "priority": 0}
            box, product = self.boxes[index], self.products.get(index)
            is_upright = product and product.height == box.height and "height" in box.vertical
            if is_upright and not limits.allows_tipping:
                update["vertical"] = ("height",)
            boxes.append(box.model_copy(update=update))
        update = {
            "height": limits.height + self.pallet.height - self.pallet.usable_size[2],
            "max_weight": limits.weight if limits.weight < math.inf else None,
            **{"count": None, "cost": None, "overhang": 0},
        }
        fields = {
            "containers": (self.pallet.model_copy(update=update),),
            "pallets": (),
            "boxes": tuple(boxes),
            "rules": job.rules.model_copy(update={"min_support": self.pallet.min_support}),
        }
        self.builder.search_count += 1
        plan = self.builder.solve(job.model_copy(update=fields), self.budget.split(0.5))
        return [
            replace(load, container=self.pallet, type_indices=np.array(indices)[load.type_indices])
            for load in plan.loads
        ]

    def _count_fitting_boxes(self, pile: _Pile, product: ProductLayers, bears_all: bool = False) -> int:
        """By height, by weight and, unless `bears_all`, by the boxes' `max_load` and `floor_only`."""
        layer_count = (self.limits.height - pile.height + LENGTH_EPSILON) // product.height
        box = self.boxes[product.box_index]
        if pile.layers and box.floor_only:
            return 0
        if not bears_all:
            layer_count = min(layer_count, self.builder.max_layers[product.box_index])
        if (weight := box.weight) and not bears_all:
            bearable_weight = pile.spare_pressure * product.box_area + WEIGHT_EPSILON
            layer_count = int(min(layer_count, bearable_weight / weight))
        count = layer_count * product.box_count
        if weight:
            count = min(count, (self.limits.weight - pile.weight + WEIGHT_EPSILON) / weight)
        return max(int(min(count, MAX_BOXES)), 0)

    def _add_whole_layers(self, pile: _Pile, product: ProductLayers, max_count: int) -> _Pile | None:
        """As many of `max_count` layers as are feasible; None if not even one is."""
        piles: dict[int, _Pile | None] = {0: None}

        def is_infeasible(layer_count: int) -> bool:
            if layer_count not in piles:
                piles[layer_count] = self._add_boxes(pile, product, layer_count * product.box_count)
            return piles[layer_count] is None

        if not is_infeasible(max_count) or max_count == 0 or is_infeasible(1):
            return piles[max_count]
        return piles[bisect_left(range(max_count), True, 2, key=is_infeasible) - 1]

    def _add_boxes(self, pile: _Pile, product: ProductLayers, count: int) -> _Pile | None:
        """Interlocked or else in columns; None if neither is feasible."""
        box_weight, top = self.boxes[product.box_index].weight, pile.layers[-1] if pile.layers else None
        column_weight = math.ceil(count / product.box_count) * box_weight
        own_spare_load = self.builder.max_loads[product.box_index] + box_weight
        spare_pressure = (
            min(pile.spare_pressure, own_spare_load / product.box_area) - column_weight / product.box_area
        )
        patterns: tuple[Floats, ...] = (product.pattern,)
        if top and top.product is product:
            patterns = (*(each for each in product.pair if each is not top.pattern), top.pattern)
        elif count > product.box_count:
            patterns = (*product.pair, product.pattern)
        sequences: list[tuple[Floats, ...]] = []
        for first in patterns:
            if self._is_supported(first[:count], pile):
                if count > product.box_count and first is not product.pattern:
                    sequences.append((first, *(each for each in product.pair if each is not first)))
                sequences.append((first,))
                if count > product.box_count:
                    break
        for sequence in sequences:
            layers = []
            for level, start in enumerate(range(0, count, product.box_count)):
                pattern = sequence[level % len(sequence)]
                pattern = pattern if count - start >= len(pattern) else pattern[: count - start]
                layers.append(_Layer(product, pattern, pile.height + level * product.height))
            height, weight = layers[-1].z + product.height, pile.weight + count * box_weight
            extended = _Pile((*pile.layers, *layers), height, weight, spare_pressure)
            self.budget.spend(_WORK_PER_CHECK)
            if self._is_feasible(extended):
                return extended
        return None

    def _is_feasible(self, pile: _Pile) -> bool:
        """Whether the checker accepts it, and it has the tipping margin."""
        load, box_types, rules = self._to_load(pile), self.builder.box_types, self.builder.rules
        if any(find_load_violations(load, box_types, rules)):
            return False
        boxes = make_placed_boxes(box_types, load.type_indices, load.corners, load.sizes)
        return not tipping_margin.select_boxes_to_remove(to_bin(self.pallet, rules), boxes)

    def _is_supported(self, pattern: Floats, pile: _Pile) -> bool:
        """A necessary condition that is quicker than the checker."""
        if not pile.layers or len(pattern) * len(lower := pile.layers[-1].pattern) > _MAX_CONTACT_PAIRS:
            return True
        return compute_min_support(pattern, lower) >= self.pallet.min_support - TOLERANCE / 10

    def _to_load(self, pile: _Pile) -> Load:
        def repeat_by_layer(values: Iterable[float]) -> np.ndarray:
            return np.repeat(list(values), [len(layer.pattern) for layer in pile.layers])

        rows = np.vstack([layer.pattern for layer in pile.layers])
        return Load(
            self.pallet,
            repeat_by_layer(layer.product.box_index for layer in pile.layers),
            np.column_stack((rows[:, :2], repeat_by_layer(layer.z for layer in pile.layers))),
            np.column_stack((rows[:, 2:], repeat_by_layer(layer.product.height for layer in pile.layers))),
        )
