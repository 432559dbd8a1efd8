import { ArrowDownToLine, ArrowUpFromLine, Ban, ChevronLeft, ChevronRight, CircleCheck } from "lucide-react";
import { useStoredState } from "../useStoredState";
import { Warnings } from "../viewer/Summary";
import {
  type Container,
  countBoxes,
  formatCount,
  type Gap,
  getLoads,
  getLoadTitle,
  listBoxGrids,
  type Scene,
} from "../viewer/scene";
import { Viewport } from "../viewer/Viewport";

export interface LinkedPlan {
  name: string;
  created_at: number;
  has_newer_plan: boolean;
  scene: Scene;
}

/** A load's step is 0 before loading starts, and its step count + 1 when that is complete. */
interface Progress {
  loadIndex: number;
  steps: Record<number, number>; // by load index
}

const TOLERANCE = 1e-6; // of a coordinate
const MARKS = [
  { name: "upright", label: "This side up", Icon: ArrowUpFromLine },
  { name: "noStack", label: "Do not stack", Icon: Ban },
  { name: "floorOnly", label: "Floor only", Icon: ArrowDownToLine },
] as const;

export function LoaderView({ plan, storageKey }: { plan: LinkedPlan; storageKey: string }) {
  const { scene } = plan;
  const loads = getLoads(scene);
  // Pallets are built before the containers are loaded.
  const order = [...loads.keys()].map((index) => (index + scene.containers.length) % loads.length);
  const [{ loadIndex, steps }, setProgress] = useStoredState<Progress>(storageKey, {
    loadIndex: order[0],
    steps: {},
  });
  const load = loads[loadIndex];
  if (!load) return <p className="loader-message">This plan places no box.</p>;

  const [step, stepCount] = [steps[loadIndex] ?? 0, load.steps.length];
  const phase = step === 0 ? "overview" : step > stepCount ? "complete" : "step";
  const nextIndex: number | undefined = order[order.indexOf(loadIndex) + 1];
  const goTo = (target: number) => setProgress({ loadIndex, steps: { ...steps, [loadIndex]: target } });
  const formatProgress = (index: number) =>
    index === loadIndex || !steps[index]
      ? ""
      : steps[index] > loads[index].steps.length
        ? " (done)"
        : " (started)";

  return (
    <main className="loader" data-phase={phase}>
      <header>
        <h1 className="clipped">{plan.name || "Load plan"}</h1>
        <select
          aria-label="Container"
          hidden={loads.length === 1}
          value={loadIndex}
          onChange={({ target }) => setProgress({ loadIndex: Number(target.value), steps })}
        >
          {order.map((index) => (
            <option key={index} value={index}>
              {getLoadTitle(scene, index)}: {loads[index].id}
              {formatProgress(index)}
            </option>
          ))}
        </select>
        {loads.length === 1 && <span className="muted">{load.id}</span>}
      </header>
      <div className="loader-alerts" role="alert">
        {scene.violations.length > 0 && <p>This plan breaks the rules. Ask the planner before you load.</p>}
        {plan.has_newer_plan && <p>This shipment has a newer plan. Ask the planner which to use.</p>}
      </div>
      <Viewport
        scene={scene}
        container={load}
        visibleStepCount={phase === "step" ? step : stepCount}
        current={phase === "step" ? step - 1 : -1}
        isolatedType={-1}
      />
      <div className="loader-progress">
        <select aria-label="Step" value={step} onChange={({ target }) => goTo(Number(target.value))}>
          <option value={0}>Overview</option>
          {load.steps.map((_, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a step is identified by its index
            <option key={index} value={index + 1}>
              Step {index + 1} of {stepCount}
            </option>
          ))}
          <option value={stepCount + 1}>Done</option>
        </select>
        <progress aria-label="Steps done" max={stepCount} value={Math.max(0, step - 1)} />
      </div>
      <div className="loader-text" aria-live="polite">
        <section key={`${loadIndex} ${step}`}>
          {phase === "overview" && <Overview plan={plan} load={load} />}
          {phase === "step" && <StepText scene={scene} load={load} index={step - 1} />}
          {phase === "complete" && <Completion title={getLoadTitle(scene, loadIndex)} load={load} />}
        </section>
      </div>
      <nav>
        <button
          type="button"
          className="button"
          aria-label="Previous step"
          disabled={!step}
          onClick={() => goTo(step - 1)}
        >
          <ChevronLeft />
        </button>
        <button
          type="button"
          className="button primary"
          disabled={phase === "complete" && nextIndex === undefined}
          onClick={({ detail }) => {
            if (detail > 1) return; // a double tap would skip a step
            if (phase !== "complete") goTo(step + 1);
            else if (nextIndex !== undefined) setProgress({ loadIndex: nextIndex, steps });
          }}
        >
          {phase === "overview" && "Start loading"}
          {phase === "step" && "Next step"}
          {phase === "complete" &&
            (nextIndex === undefined ? "End of the plan" : getLoadTitle(scene, nextIndex))}
          <ChevronRight />
        </button>
      </nav>
    </main>
  );
}

function Overview({ plan: { scene, created_at }, load }: { plan: LinkedPlan; load: Container }) {
  const boxCount = load.steps.reduce((sum, step) => sum + countBoxes(step), 0);
  const time = new Date(1000 * created_at).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const palletCount = load.layout?.palletNumbers.length ?? 0;
  return (
    <>
      <h2>
        {formatCount(boxCount, "box")} in {formatCount(load.steps.length, "step")}
      </h2>
      {palletCount > 1 && <p className="loader-arrangement">Build {palletCount} pallets like this one</p>}
      {scene.violations.length > 0 && <Warnings title="Breaks the rules" lines={scene.violations} open />}
      {scene.unplaced.length > 0 && <Warnings title="Left out" lines={scene.unplaced} />}
      {scene.warnings.length > 0 && (
        <Warnings title={`Warnings (${scene.warnings.length})`} lines={scene.warnings} />
      )}
      <dl>
        {[...load.facts.filter(([label]) => label !== "Boxes"), ["Link created", time]].map(
          ([label, value]) => (
            <div key={label}>
              <dt className="muted">{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
        )}
      </dl>
    </>
  );
}

/** The voids to brace after step `index`: the last that starts behind their end. Later steps close them in. */
function listVoidsAfter({ steps, gaps, hasDoor }: Container, index: number): string[] {
  if (!hasDoor) return [];
  const nextStart = steps.slice(index + 1).reduce((x, { corner }) => Math.min(x, corner[0]), Infinity);
  const start = index ? Math.min(nextStart, steps[index].corner[0]) : 0;
  const isClosedAt = (x: number, { corner, size }: Gap) => corner[0] + size[0] <= x + TOLERANCE;
  return gaps.filter((gap) => isClosedAt(nextStart, gap) && !isClosedAt(start, gap)).map(({ text }) => text);
}

function StepText({ scene, load, index }: { scene: Scene; load: Container; index: number }) {
  const step = load.steps[index];
  const kind = scene.kinds[step.kind];
  const voids = listVoidsAfter(load, index);
  const marks = new Set(listBoxGrids(step).flatMap((grid) => scene.kinds[grid.kind].marks ?? []));
  // Such as "12 x kettle" and "3 wide, 4 high". An id may contain commas.
  const [, cargo, arrangement] =
    /^(.*?)(?:, ((?:\d+ (?:wide|high|deep)(?:, )?)+(?: \(stop \d+\))?))?$/s.exec(step.action) ?? [];
  return (
    <>
      <h2>
        <span className="swatch" style={{ background: kind.colour }} />
        {cargo}
      </h2>
      {arrangement && <p className="loader-arrangement">{arrangement}</p>}
      <ul className="loader-marks" aria-label="Handling marks">
        {MARKS.filter(({ name }) => marks.has(name)).map(({ name, label, Icon }) => (
          <li key={name} data-mark={name}>
            <Icon /> {label}
          </li>
        ))}
      </ul>
      {step.place.split("; ").map((line) => (
        <p key={line} className="loader-position">
          {line}
        </p>
      ))}
      {voids.length > 0 && <Warnings title={`Then brace (${voids.length})`} lines={voids} open />}
      {!step.pallet && <p className="muted">{kind.particulars}</p>}
    </>
  );
}

function Completion({ title, load }: { title: string; load: Container }) {
  return (
    <>
      <h2>
        <CircleCheck /> {title}: done
      </h2>
      {load.gaps.length > 0 && (
        <Warnings
          title={`Voids to brace (${load.gaps.length})`}
          lines={load.gaps.map(({ text }) => text)}
          open
        />
      )}
    </>
  );
}
