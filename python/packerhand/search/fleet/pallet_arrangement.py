"""The final arrangement of pallets: a single product in whole layers, and every load centred on its deck."""

from collections.abc import Iterator

from packerhand.engine.constraints.stack_limits import count_max_layers
from packerhand.engine.core.records import Ints, Z
from packerhand.search.container.balance import find_central_shift
from packerhand.search.container.layered_loads import Slab, count_max_boxes, list_slabs
from packerhand.search.container.solver import ContainerSolver
from packerhand.search.instance import FleetInstance, Pattern
from packerhand.search.layers.interlock import arrange_pattern, find_layer_pair, stack_layers
from packerhand.search.layers.patterns import count_boxes


def is_single_product_pallet(instance: FleetInstance, pattern: Pattern) -> bool:
    type_indices = pattern.packing.type_indices
    return _is_pallet(instance, pattern) and bool((type_indices == type_indices[0]).all())


def arrange_pallets(solver: ContainerSolver, patterns: list[Pattern]) -> list[Pattern]:
    """Keep the placed boxes, and use no more containers. Loads of other containers are unchanged."""
    instance, arranged = solver.instance, []
    by_product: dict[tuple[int, int], list[Pattern]] = {}
    for pattern in patterns:
        if is_single_product_pallet(instance, pattern):
            key = pattern.container_type, int(pattern.packing.type_indices[0])
            by_product.setdefault(key, []).append(pattern)
        else:
            arranged.append(pattern)
    for (container_type, type_index), loads in by_product.items():
        arranged += _PalletBuilder(solver, container_type, type_index).rebuild_loads(loads)
    centred = {id(pattern): pattern for pattern in arranged if _is_pallet(instance, pattern)}
    for identity, (container_type, packing, _, fill) in centred.items():
        shift = find_central_shift(packing, instance.bins[container_type], instance.box_types)
        centred[identity] = Pattern(container_type, packing, shift, fill)
    return [centred.get(id(pattern), pattern) for pattern in arranged]


def _is_pallet(instance: FleetInstance, pattern: Pattern) -> bool:
    container = instance.job.containers[pattern.container_type]
    return container.layer_pattern is not None and not container.obstacles


class _PalletBuilder:
    """Stacks one box type on one type of pallet."""

    def __init__(self, solver: ContainerSolver, container_type: int, type_index: int) -> None:
        instance = solver.instance
        self.solver, self.container_type, self.type_index = solver, container_type, type_index
        self.bin = instance.bins[container_type]
        self.box_type = instance.get_box_types(container_type)[[type_index]]
        self.upright_height = instance.problem.box_types["sides"][instance.box_indices[type_index][0], Z]
        self.interlocks = instance.job.containers[container_type].layer_pattern == "interlock"
        slabs = list_slabs(self.bin, self.box_type, Z)
        self.slabs = sorted(slabs, key=lambda slab: (slab.thickness != self.upright_height, slab.thickness))

    def rebuild_loads(self, loads: list[Pattern]) -> list[Pattern]:
        """Full upright pallets and a remainder if they hold all the boxes; else each load for itself."""
        total_count = sum(load.box_count for load in loads)
        if self.slabs[0].thickness == self.upright_height and (
            stacked := self._stack_pallets(self.slabs[0], total_count, len(loads))
        ):
            return stacked
        distinct = {id(load): load for load in loads}
        rebuilt = {key: self._rebuild_load(load) for key, load in distinct.items()}
        return [rebuilt[id(load)] for load in loads]

    def _rebuild_load(self, load: Pattern) -> Pattern:
        count_tipped_boxes = self.solver.instance.count_tipped_boxes
        for slab in self.slabs:
            stacked = self._stack_pallets(slab, load.box_count, 1)
            if stacked and count_tipped_boxes(stacked[0]) <= count_tipped_boxes(load):
                return stacked[0]
        return load

    def _stack_pallets(self, slab: Slab, box_count: int, max_pallets: int) -> list[Pattern] | None:
        """None if `max_pallets` do not hold the boxes in layers of `slab`."""
        max_layers = int(min(self.bin.height // slab.thickness, count_max_layers(self.box_type)[0]))
        max_boxes = count_max_boxes(self.bin, self.box_type)
        if box_count > max_pallets * min(max_layers * slab.compute_count_range(self.bin)[1], max_boxes):
            return None
        for use_l_shapes in (False, True):
            capacity = min(max_layers * count_boxes(slab.solve_pattern(self.bin, use_l_shapes)), max_boxes)
            if box_count <= max_pallets * capacity:
                full_count, rest = divmod(box_count, capacity)
                pallets = []
                for count, repetitions in ((capacity, full_count), (rest, int(rest > 0))):
                    if repetitions and (pallet := self._stack_pallet(slab, count, use_l_shapes)):
                        pallets += [pallet] * repetitions
                return pallets if len(pallets) == full_count + (rest > 0) else None
        return None

    def _stack_pallet(self, slab: Slab, box_count: int, use_l_shapes: bool) -> Pattern | None:
        for layers in self._generate_layers(slab, box_count, use_l_shapes):
            packing = stack_layers(layers, slab.thickness, box_count, self.type_index)
            if pattern := self.solver.make_feasible_pattern(self.container_type, packing):
                return pattern
        return None

    def _generate_layers(self, slab: Slab, box_count: int, use_l_shapes: bool) -> Iterator[list[Ints]]:
        """The interlocked layers, which may be unstable or overload a box, and then those of columns."""
        sizes, pattern = slab.get_face_sizes(self.bin), slab.solve_pattern(self.bin, use_l_shapes)
        if self.interlocks and (slab.can_rotate or sizes[2] == sizes[3]) and box_count > count_boxes(pattern):
            pair = find_layer_pair(*sizes, self.bin.min_support, use_l_shapes)
            yield [pair.base, pair.alternate]
        yield [arrange_pattern(pattern, *sizes[:2])]
