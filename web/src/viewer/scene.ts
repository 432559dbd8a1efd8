// A plan as `packerhand.job.write.scene.build_scene` returns it. x runs to the door, y across and z up.

export type Vector = [number, number, number];

export interface BoxType {
  id: string;
  description?: string;
  colour: string; // #rrggbb
  particulars: string;
  marks?: ("upright" | "noStack" | "floorOnly")[];
}

/** A full grid of identical boxes. */
export interface Grid {
  kind: number;
  corner: Vector;
  size: Vector; // of one box
  counts: Vector;
}

/** A grid, or one loaded pallet, whose `kind` is then its most frequent box type. */
export interface Step extends Grid {
  action: string;
  place: string;
  pallet?: { number: number; deck: Cuboid; grids: Grid[] }; // in the container's coordinates
}

export interface Cuboid {
  corner: Vector;
  size: Vector;
}

export interface Gap extends Cuboid {
  text: string;
}

/** A support of a vehicle, with its load at departure. */
export interface Axle {
  id: string;
  x: number;
  isKingpin: boolean;
  loadFraction: number | null; // of its limit, if it has one
  text: string;
}

/** A container or a pallet, with its load. The optional fields are missing in scenes stored earlier. */
export interface Container {
  id: string;
  size: Vector;
  usableSize?: Vector; // the maximum extent of its load
  overhang?: number;
  deckHeight?: number;
  layout?: { name: string; title: string; palletNumbers: number[] }; // only in `Scene.pallets`
  hasDoor: boolean;
  fill: number;
  payloadUsed: number | null; // a fraction; null where there is no limit or no weight
  centre: Vector | null;
  facts: [label: string, value: string][];
  gaps: Gap[];
  obstacles: Cuboid[];
  axles: Axle[];
  steps: Step[];
}

export interface Scene {
  headline: string;
  totals: [label: string, value: string][];
  verdict: string;
  unit: string;
  kinds: BoxType[];
  containers: Container[];
  pallets?: Container[]; // one for each different pallet load
  unplaced: string[];
  violations: string[]; // of a stored plan
  warnings: string[]; // all others
}

/** The containers, then the different pallets. */
export const getLoads = ({ containers, pallets = [] }: Scene): Container[] => [...containers, ...pallets];

/** Such as "Container 2" or "Layout A: pallets 1 to 12". `index` is into `getLoads`. */
export const getLoadTitle = (scene: Scene, index: number): string =>
  getLoads(scene)[index].layout?.title ?? `Container ${index + 1}`;

export const listBoxGrids = (step: Step): Grid[] => step.pallet?.grids ?? [step];

export const countCells = ({ counts }: Grid): number => counts[0] * counts[1] * counts[2];

export const countBoxes = (step: Step): number =>
  listBoxGrids(step).reduce((sum, grid) => sum + countCells(grid), 0);

export const mapAxes = (compute: (axis: number) => number): Vector => [compute(0), compute(1), compute(2)];

export const formatNumber = (value: number): string =>
  value.toLocaleString("en", { maximumSignificantDigits: 7 });

/** Such as "1,200 boxes". */
export const formatCount = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : noun.endsWith("x") ? "es" : "s"}`;

export const formatBoxName = ({ id, description }: BoxType): string =>
  description && description !== id ? `${id} (${description})` : id;

export const formatPercent = (fraction: number): string => `${(100 * fraction).toFixed(1)}%`;
