import "./import.css";
import { LoaderCircle } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { formatCount } from "../../viewer/scene";
import { type ImportResponse, importList } from "../api";
import { fillProducts } from "../catalogue/catalogue";
import { Dialog } from "../Dialog";
import { appendBoxes, countUsedRows, isBlank, type Job, MAX_ROWS, replaceBoxes } from "../form";
import { MAX_NAME_LENGTH } from "../shipments/api";
import { renameShipment, useShipment } from "../shipments/autosave";
import { replace, useFormStore } from "../state/formStore";
import { type ListSource, useUiStore } from "../state/ui";
import { useValidation } from "../state/validation";
import { DraftSummary, ImportError, ImportSummary } from "./ImportReport";
import { buildQuery, DEFAULT_IMPORT_OPTIONS, type ImportOptions } from "./importOptions";
import { ListOptions } from "./ListOptions";
import { Preview } from "./Preview";
import { restorePresets } from "./presets";

/** A `draft` comes with an error about cells. It has the text of each invalid cell. */
type DraftResponse = ImportResponse & { draft?: Job };

const close = () => useUiStore.setState({ importing: null });

/** Shows how a file was read, and reads it again after each correction. The tables change only on request. */
export function ImportDialog({ source }: { source: ListSource }) {
  const form = useFormStore((state) => state.form);
  const [importOptions, setImportOptions] = useState(DEFAULT_IMPORT_OPTIONS);
  const [importResponse, setResponse] = useState<DraftResponse & { importOptions?: ImportOptions }>({});
  useEffect(() => {
    const request = new AbortController();
    importList(source.body, buildQuery(source.name, importOptions), request.signal)
      .then(async (imported) => {
        const { units } = useFormStore.getState().form;
        return {
          ...imported,
          job: imported.job && (await restorePresets(imported.job, units, request.signal)),
        };
      })
      .catch(({ message }): ImportResponse => ({ error: { code: "request_failed", message } }))
      .then((imported) => request.signal.aborted || setResponse({ ...imported, importOptions }));
    return () => request.abort();
  }, [source, importOptions]);

  const { reading, error, draft } = importResponse;
  const isCurrent = importResponse.importOptions === importOptions;
  const job = isCurrent ? (importResponse.job ?? draft) : undefined;
  const submit = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (importResponse.importOptions === DEFAULT_IMPORT_OPTIONS)
      submit.current?.focus({ preventScroll: true });
  }, [importResponse]);
  const name = source.name || "the pasted list";
  const hasBoxes = !form.boxes.every(isBlank);
  const canAppend = job && countUsedRows(form.boxes) + job.boxes.length <= MAX_ROWS; // more could not be saved
  function applyImport(merge: typeof replaceBoxes) {
    if (draft) useValidation.setState({ strict: true }); // so that empty cells are marked too
    if (job) replace((form) => fillProducts(merge(form, job)), `Imported ${name}.`);
    if (source.name && !useShipment.getState().name)
      renameShipment(
        source.name
          .replace(/\.\w+$/, "")
          .slice(0, MAX_NAME_LENGTH)
          .toWellFormed(),
      );
    useUiStore.setState({ pane: "job", isPlanMaximized: false });
  }

  return (
    <Dialog title={`Import ${name}`} className="import" onClose={close}>
      <form method="dialog" onSubmit={() => applyImport(replaceBoxes)}>
        <div className="body">
          {reading?.tables[0] && (
            <p className="muted">Each column is read as what stands above it. Change any that is wrong.</p>
          )}
          {reading && (
            <ListOptions
              reading={reading}
              job={importResponse.job ?? draft}
              importOptions={importOptions}
              onChange={setImportOptions}
            />
          )}
          {reading?.tables.map((table) => (
            <Preview
              key={table.sheet}
              table={table}
              labels={reading.labels}
              error={error}
              importOptions={importOptions}
              onChange={setImportOptions}
            />
          ))}
          <div className="import-report" role="status">
            {error && !(draft && error.code === "missing_column") && (
              <ImportError
                error={error}
                labels={reading?.labels ?? {}}
                importOptions={importOptions}
                onChange={setImportOptions}
              />
            )}
            {draft && reading && <DraftSummary draft={draft} reading={reading} />}
            {importResponse.job && reading && <ImportSummary job={importResponse.job} reading={reading} />}
          </div>
        </div>
        <footer>
          {!isCurrent && <LoaderCircle className="spinning" aria-label="Reading" />}
          {hasBoxes && (
            <button
              type="button"
              className="button"
              disabled={!canAppend}
              title={job && !canAppend ? `The table holds ${formatCount(MAX_ROWS, "row")}.` : undefined}
              onClick={(event) => {
                applyImport(appendBoxes);
                event.currentTarget.closest("dialog")?.close();
              }}
            >
              Add to my boxes
            </button>
          )}
          <button type="submit" ref={submit} className="button primary" disabled={!job}>
            {hasBoxes ? "Replace my boxes" : "Use these boxes"}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
