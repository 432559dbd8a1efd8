import { Box, CircleAlert, Square, Table2 } from "lucide-react";
import { hasStarted } from "../viewer/position";
import { pack, stop, useSearch } from "./state/search";
import { focusCell, useUiStore } from "./state/ui";
import { useValidation } from "./state/validation";

export const SUBMIT_ID = "submit";

const PANES = [
  { name: "job", label: "Job", Icon: Table2 },
  { name: "plan", label: "Plan", Icon: Box },
] as const;

/** The form's totals, and the Pack button. */
export function ActionBar() {
  const totals = useValidation((state) => state.totals);
  const errors = useValidation((state) => state.errors);
  const hint = useUiStore((state) => state.hint);
  const pane = useUiStore((state) => state.pane);
  const searching = useSearch((search) => search.run !== null);
  const isLoadingStarted = useSearch((search) => hasStarted(search.position));
  return (
    <footer className="action-bar" data-loading={(isLoadingStarted && !searching) || undefined}>
      <div className="form-status">
        {errors.length ? (
          <button type="button" className="error-count" onClick={() => focusCell(errors[0])}>
            <CircleAlert />
            {errors.length === 1 ? "1 cell needs" : `${errors.length.toLocaleString("en")} cells need`}{" "}
            correcting
          </button>
        ) : (
          <strong>{totals || "No boxes yet"}</strong>
        )}
        <span className="muted hint">
          {hint || "Ctrl+Enter packs. You can paste or drop a list anywhere."}
        </span>
      </div>
      <nav aria-label="Panes">
        {PANES.map(({ name, label, Icon }) => (
          <button
            type="button"
            key={name}
            aria-pressed={name === pane}
            onClick={() => useUiStore.setState({ pane: name })}
          >
            <Icon /> {label}
          </button>
        ))}
      </nav>
      <button
        type="button"
        id={SUBMIT_ID}
        className={searching ? "button submit" : "button submit primary"}
        title={searching ? "Keep the best plan so far (Esc)" : "Ctrl+Enter"}
        onClick={(event) => event.detail > 1 || (searching ? stop() : pack())} // ignore a double click's second click
      >
        {searching && <Square fill="currentColor" />}
        {searching ? "Stop" : "Pack"}
      </button>
    </footer>
  );
}
