// Server-side validation of the form: its totals and cell errors.

import { create } from "zustand";
import { formatCount } from "../../viewer/scene";
import { type FormResult, readForm } from "../api";
import { type CellAddress, type Form, getRows, isBlank, type Job, type Row, type TableName } from "../form";
import { useFormStore } from "./formStore";
import { focusCell, reportError } from "./ui";

const DEBOUNCE_MILLISECONDS = 500;
const WARNING_CODE = "unloadable"; // the box is left out, and the others are packed
const JOB_ERROR_CODES = new Set(["missing_weight", "conflicting_options", WARNING_CODE]); // their rows count in the totals

export interface CellError extends CellAddress {
  text: string; // at the time of validation
  message: string;
}

interface ValidationState {
  totals: string;
  errors: CellError[];
  byRow: Map<string, CellError[]>;
  warnings: Map<number, string>; // by the index of a box's row
  strict: boolean; // also report empty required cells; set by an attempt to pack
}

export const useValidation = create<ValidationState>(() => ({
  totals: "",
  errors: [],
  byRow: new Map(),
  warnings: new Map(),
  strict: false,
}));

/** A row's errors by field, except those of cells that were edited since. */
export function useRowErrors(table: TableName, index: number, row: Row): Record<string, string> {
  const errors = useValidation((state) => state.byRow.get(`${table} ${index}`)) ?? [];
  return Object.fromEntries(
    errors
      .filter(({ field, text }) => text === (row[field] ?? ""))
      .map(({ field, message }) => [field, message]),
  );
}

let pending = new AbortController();
let timer = 0;

/** Validate the form, debounced. */
export function scheduleValidation(): void {
  clearTimeout(timer);
  pending.abort();
  pending = new AbortController();
  const { signal } = pending;
  timer = window.setTimeout(
    () => validateForm(useFormStore.getState().form, signal).catch(reportError),
    DEBOUNCE_MILLISECONDS,
  );
}

/** Focuses the first invalid cell, if any. A job with missing weights or costs is returned: it can be saved. */
export async function parseJob(form: Form, signal = new AbortController().signal): Promise<Job | null> {
  if (form.boxes.every(isBlank)) {
    focusCell({ table: "boxes", row: 0, field: "id" });
    throw new Error("There are no boxes yet. Type some, import a list, or open an example.");
  }
  clearTimeout(timer);
  pending.abort();
  useValidation.setState({ strict: true });
  const { job, faults: formErrors } = await validateForm(form, signal);
  const [first] = useValidation.getState().errors;
  if (first) focusCell(first);
  else if (!job) throw new Error(formErrors.find(({ code }) => code !== WARNING_CODE)?.message);
  return job;
}

function formatTotals({ totals, faults }: FormResult): string {
  const rowErrors = faults.filter(({ path, code }) => path[0] === "boxes" && !JOB_ERROR_CODES.has(code));
  const rowCount = new Set(rowErrors.map(({ path }) => path[1])).size;
  const omitted = `${formatCount(rowCount, "unfinished row")} not counted`;
  return [totals, rowCount && omitted].filter(Boolean).join("; ");
}

async function validateForm(form: Form, signal: AbortSignal) {
  const reading = await readForm(form, signal);
  const strict =
    useValidation.getState().strict &&
    reading.faults.some(({ path, code }) => path.length && code !== WARNING_CODE);
  const [errors, warnings]: [CellError[], Map<number, string>] = [[], new Map()];
  for (const { path, message, code } of reading.faults) {
    if (!path.length) continue;
    const [table, row, field] = path;
    const error = { table, row, field, message, text: getRows(form, table)[row]?.[field] ?? "" };
    if (code === WARNING_CODE) warnings.set(row, message);
    else if (strict || error.text) errors.push(error);
  }
  const byRow = Map.groupBy(errors, ({ table, row }) => `${table} ${row}`);
  useValidation.setState({ totals: formatTotals(reading), errors, byRow, warnings, strict });
  return reading;
}
