// The panels beside the viewport: a container's metrics, its legend and its steps.

import { useMemo } from "react";
import { Warnings } from "./Summary";
import {
  type Axle,
  type BoxType,
  type Container,
  countCells,
  formatBoxName,
  formatNumber,
  listBoxGrids,
  type Step,
} from "./scene";
import { VirtualList } from "./VirtualList";

const ROW_PIXELS = 30;
const MAX_LOAD_FRACTION = 1 + 1e-6; // allows for rounding

export function LoadMetrics({ container }: { container: Container }) {
  const { facts, fill, payloadUsed, gaps } = container;
  const visibleFacts = facts.filter(([label]) => label !== "Boxes"); // the player counts them
  const fractions: Record<string, number | null> = { Fill: fill, Weight: payloadUsed };
  return (
    <section className="ph-metrics">
      <h2>{container.layout ? "Pallet" : "Container"}</h2>
      <dl>
        {visibleFacts.map(([label, value]) => (
          <div key={label}>
            <dt>
              {label}
              {label === "Centre of gravity" && <span className="ph-centre" />}
            </dt>
            <dd>
              {value}
              {fractions[label] != null && <meter aria-label={label} value={fractions[label]} />}
            </dd>
          </div>
        ))}
      </dl>
      {gaps.length > 0 && (
        <Warnings title={`Voids to brace (${gaps.length})`} lines={gaps.map((gap) => gap.text)} />
      )}
    </section>
  );
}

/** The loads at departure. The numbers match the labels that the stage draws at the axles. */
export function AxleLoads({ axles }: { axles: Axle[] }) {
  return (
    <ol className="ph-axles" aria-label="Axle loads">
      {axles.map(({ id, text, loadFraction }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: axle ids need not be unique
        <li key={index} data-overloaded={(loadFraction ?? 0) > MAX_LOAD_FRACTION || undefined}>
          <span className="ph-axle-label">{index + 1}</span>
          <span className="clipped">{id}</span>
          <span>{text}</span>
          <span>{loadFraction !== null && <meter aria-label={id} value={loadFraction} />}</span>
        </li>
      ))}
    </ol>
  );
}

interface ListProps {
  steps: Step[];
  kinds: BoxType[];
}

/** Pressing a box type isolates it. `onSelect` receives its id, or null when it is deselected. */
export function Legend({
  steps,
  kinds,
  isolatedType,
  onSelect,
}: ListProps & { isolatedType: number; onSelect: (id: string | null) => void }) {
  const counts = useMemo(() => {
    const countsByBoxType = new Map<number, number>();
    for (const grid of steps.flatMap(listBoxGrids))
      countsByBoxType.set(grid.kind, (countsByBoxType.get(grid.kind) ?? 0) + countCells(grid));
    return [...countsByBoxType].sort(([a], [b]) => a - b);
  }, [steps]);
  return (
    <section className="ph-legend">
      <h2>Cargo</h2>
      <VirtualList className="ph-list" count={counts.length} pixels={ROW_PIXELS}>
        {(index) => {
          const [kind, count] = counts[index];
          const { id, description, colour, particulars } = kinds[kind];
          return (
            <button
              type="button"
              title={`${formatBoxName(kinds[kind])}\n${particulars}`}
              aria-pressed={kind === isolatedType}
              onClick={() => onSelect(kind === isolatedType ? null : id)}
            >
              <span className="swatch" style={{ background: colour }} />
              <span className="clipped ph-id">{id}</span>
              <span className="clipped muted">{description !== id && description}</span>
              <span className="muted">{formatNumber(count)}</span>
            </button>
          );
        }}
      </VirtualList>
    </section>
  );
}

export function StepList({
  steps,
  kinds,
  current,
  onGoTo,
}: ListProps & { current: number; onGoTo: (step: number) => void }) {
  return (
    <section className="ph-steps">
      <h2>Steps</h2>
      <VirtualList className="ph-list" count={steps.length} pixels={ROW_PIXELS} current={current}>
        {(index) => {
          const { kind, action, place } = steps[index];
          // One tab stop: the slider provides keyboard navigation of the steps.
          return (
            <button
              type="button"
              title={`${action}\n${place}`}
              tabIndex={index === Math.max(0, current) ? 0 : -1}
              aria-current={index === current && "step"}
              onClick={() => onGoTo(index + 1)}
            >
              <span className="swatch" style={{ background: kinds[kind].colour }}>
                {index + 1}
              </span>
              <span className="clipped">{action}</span>
            </button>
          );
        }}
      </VirtualList>
    </section>
  );
}
