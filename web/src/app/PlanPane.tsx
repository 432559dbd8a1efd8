import "./plan.css";
import { ArrowRight, LoaderCircle, Move3d, Pin, RefreshCw } from "lucide-react";
import { Viewer } from "../viewer/Viewer";
import type { Example } from "./api";
import { HandEditor } from "./handEdits/HandEditor";
import { hasLocks, type Plan } from "./handEdits/placements";
import { repack, startEditing, useHandEdits } from "./handEdits/store";
import { openExample } from "./shipments/navigation";
import { RecentShipments } from "./shipments/ShipmentsDialog";
import { useFormStore } from "./state/formStore";
import { pack, type Result, stop, updatePlan, useSearch } from "./state/search";

export function PlanPane({ examples }: { examples: Example[] }) {
  const { run, result, position, seconds } = useSearch();
  const isStale = useFormStore((state) => result !== null && state.form !== result.form);
  const draft = useHandEdits((state) => (state.isEditing ? state.draft : null));
  const isAwaitingFirstPlan = run !== null && !run.id;
  return (
    <main className="plan-pane" aria-label="Plan" aria-busy={run !== null}>
      {run && <div className="progress" key={run.started} style={{ animationDuration: `${seconds}s` }} />}
      {isStale && !run && result && <StaleBar result={result} />}
      <div className="plan">
        {draft ? (
          <HandEditor draft={draft} />
        ) : result ? (
          <Viewer
            scene={result.scene}
            position={position}
            onMove={(position) => useSearch.setState({ position })}
            actions={
              <button type="button" className="button" disabled={run !== null} onClick={startEditing}>
                <Move3d /> Edit
              </button>
            }
          />
        ) : (
          <Welcome examples={examples} />
        )}
      </div>
      {isAwaitingFirstPlan && (
        <div className="pending-plan">
          <LoaderCircle className="spinning" />
          <p>Still working. A large job takes longer, and a server's first start can take a minute.</p>
          {draft && (
            <button type="button" className="button" onClick={stop}>
              Cancel
            </button>
          )}
        </div>
      )}
      <p className={run?.id ? "searching" : "visually-hidden"} role="status">
        {run?.id && <LoaderCircle className="spinning" />}
        {run ? "Looking for a better plan" : result?.scene.headline}
      </p>
    </main>
  );
}

function StaleBar({ result }: { result: Result }) {
  const canKeepPlacements = useFormStore(
    ({ form }) =>
      form.units.length === result.form.units.length &&
      (!result.job.pallets || Boolean(form.pallets?.length)),
  );
  const keepsLocks = !result.job.pallets && hasLocks(result.plan as Plan);
  return (
    <p className="stale">
      <span>The tables have changed.</span>
      {canKeepPlacements && (
        <button type="button" onClick={keepsLocks ? repack : updatePlan}>
          <Pin /> {keepsLocks ? "Update around the locked boxes" : "Update, moving few boxes"}
        </button>
      )}
      <button type="button" onClick={pack}>
        <RefreshCw /> Pack again
      </button>
    </p>
  );
}

function Welcome({ examples }: { examples: Example[] }) {
  return (
    <div className="welcome">
      <img src="load.svg" alt="" width="260" height="170" />
      <h1>Plan a load in seconds</h1>
      <p className="muted">
        Choose a container, enter your boxes and press Pack. You get a sound 3D plan, with steps that a crew
        can follow.
      </p>
      <RecentShipments />
      <h2>Or start from an example</h2>
      <div className="examples">
        {examples.map((example) => (
          <button type="button" key={example.name} onClick={() => openExample(example)}>
            <strong>
              {example.title} <ArrowRight />
            </strong>
            <span className="muted">{example.description}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
