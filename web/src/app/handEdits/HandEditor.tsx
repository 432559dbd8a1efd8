// The plan pane while the plan is edited. It has the viewer's layout, with a toolbar in place of the player.

import "./handEdits.css";
import { Check, CircleAlert, CircleCheck, LoaderCircle } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { AxleLoads, Legend, LoadMetrics, StepList } from "../../viewer/Panels";
import { Totals } from "../../viewer/Summary";
import { formatCount, listBoxGrids } from "../../viewer/scene";
import { Tabs } from "../../viewer/Tabs";
import { openContainer, selectWhere } from "./commands";
import { EditViewport } from "./EditViewport";
import { handleEditKey } from "./keys";
import { listStepIndices } from "./placements";
import { type Draft, stopEditing, useHandEdits, type Violation } from "./store";
import { Toolbar } from "./Toolbar";

const MAX_LISTED_VIOLATIONS = 50;

export function HandEditor({ draft }: { draft: Draft }) {
  const { containerIndex, selection, scope, violations } = useHandEdits();
  const [listedViolations, setListedViolations] = useState<Violation[]>([]); // kept during a check
  if (violations && violations !== listedViolations) setListedViolations(violations);
  const { scene } = draft;
  const container = scene.containers.at(containerIndex);
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const handleKey = (event: KeyboardEvent) =>
      root.current?.checkVisibility({ visibilityProperty: true }) && handleEditKey(event);
    addEventListener("keydown", handleKey, true);
    return () => removeEventListener("keydown", handleKey, true);
  }, []);

  const stepIndices = container ? listStepIndices(container) : [];
  const selectedStep = stepIndices[selection[0]] ?? -1;
  function selectProduct(id: string | null) {
    const hasProduct = container?.steps.map((step) =>
      listBoxGrids(step).some(({ kind }) => scene.kinds[kind].id === id),
    );
    selectWhere("product", (index) => hasProduct?.[stepIndices[index]] ?? false);
  }

  return (
    <div className="ph-viewer hand-editor" ref={root}>
      <header className="ph-summary">
        <h1 className="visually-hidden">{scene.headline}</h1>
        <Totals scene={scene} />
      </header>
      <div className="ph-tab-bar">
        <Tabs scene={{ ...scene, pallets: [] }} open={containerIndex} onOpen={openContainer} />
        <button type="button" className="button" onClick={stopEditing}>
          <Check /> Done
        </button>
      </div>
      <div className="ph-load">
        <div className="ph-main">
          <CheckStatus unplaced={scene.unplaced} />
          {container && container.axles.length > 0 && <AxleLoads axles={container.axles} />}
          {container ? (
            <EditViewport draft={draft} />
          ) : (
            <p className="ph-stage ph-notice">Every box is removed. Undo or repack to bring them back.</p>
          )}
          <Toolbar draft={draft} />
        </div>
        {container && (
          <aside key={containerIndex}>
            {listedViolations.length > 0 && <ViolationList violations={listedViolations} />}
            <LoadMetrics container={container} />
            <Legend
              steps={container.steps}
              kinds={scene.kinds}
              isolatedType={scope === "product" ? (container.steps[selectedStep]?.kind ?? -1) : -1}
              onSelect={selectProduct}
            />
            <StepList
              steps={container.steps}
              kinds={scene.kinds}
              current={scope === "product" ? -1 : selectedStep}
              onGoTo={(step) => selectWhere("step", (index) => stepIndices[index] === step - 1)}
            />
          </aside>
        )}
      </div>
    </div>
  );
}

/** The checker's verdict on the whole plan. It has one line, so that an edit never resizes the stage. */
function CheckStatus({ unplaced }: { unplaced: string[] }) {
  const violations = useHandEdits((state) => state.violations);
  const count = violations?.length;
  return (
    <p
      className="check-status"
      role="status"
      data-state={violations ? (count ? "violated" : "feasible") : "checking"}
    >
      {!violations ? <LoaderCircle className="spinning" /> : count ? <CircleAlert /> : <CircleCheck />}
      <strong>{!violations ? "Checking" : count ? formatCount(count, "violation") : "No violations"}</strong>
      <span className="clipped">
        {violations?.[0]?.message ?? (unplaced.length > 0 && `Left out: ${unplaced.join("; ")}`)}
      </span>
    </p>
  );
}

/** Pressing a violation selects its box. */
function ViolationList({ violations }: { violations: Violation[] }) {
  return (
    <section className="violations">
      <h2>Violations</h2>
      <ul>
        {violations.slice(0, MAX_LISTED_VIOLATIONS).map((violation) => (
          <li key={violation.message}>
            <button type="button" onClick={() => selectViolation(violation)}>
              {violation.message}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function selectViolation({ container, step }: Violation): void {
  if (!container) return;
  openContainer(container - 1);
  selectWhere("box", (index) => index + 1 === step);
}
