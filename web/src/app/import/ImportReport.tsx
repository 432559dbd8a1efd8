// The result of an import: its totals and notes, or its error.

import { CircleAlert, CircleCheck, Info, PencilLine, TriangleAlert } from "lucide-react";
import { formatCount } from "../../viewer/scene";
import type { ApiError, ImportReport } from "../api";
import type { Job } from "../form";
import { useFormStore } from "../state/formStore";
import { assignColumn, type ImportOptionsProps } from "./importOptions";

const CODES_SHOWN_BY_CONTROLS = new Set(["columns", "unused_columns", "units"]);

const toSentence = (text: string) => (/[.?!]$/.test(text) ? text : `${text}.`);

export function ImportError({
  error,
  labels,
  importOptions,
  onChange,
}: ImportOptionsProps & { error: ApiError; labels: Record<string, string> }) {
  const field = error.hints?.find(({ option, value }) => option === "column" && value === "")?.field;
  return (
    <p className="import-error">
      <CircleAlert />
      <span>{toSentence(error.message)}</span>
      {field && (
        <button
          type="button"
          className="button"
          onClick={() => onChange(assignColumn(importOptions, "", field, ""))}
        >
          Read no {(labels[field] ?? field).toLowerCase()}
        </button>
      )}
    </p>
  );
}

export function ImportSummary({ job, reading }: { job: Job; reading: ImportReport }) {
  const units = useFormStore((state) => state.form.units);
  const boxes = job.boxes.reduce((sum, { quantity }) => sum + Number(quantity ?? 1), 0);
  const weight = job.boxes.reduce((sum, box) => sum + Number(box.quantity ?? 1) * Number(box.weight ?? 0), 0);
  return (
    <>
      <p className="success">
        <CircleCheck />
        <strong>
          {formatCount(boxes, "box")} of {formatCount(job.boxes.length, "kind")}
          {weight > 0 && `, ${weight.toLocaleString("en")} ${job.units?.weight ?? units.weight}`}
          {job.containers?.length ? `, with ${formatCount(job.containers.length, "type")} of container` : ""}
        </strong>
      </p>
      <Notes job={job} reading={reading} />
    </>
  );
}

/** For a list with invalid cells, or without sizes. */
export function DraftSummary({ draft, reading }: { draft: Job; reading: ImportReport }) {
  return (
    <>
      <p>
        <PencilLine />
        <strong>
          {formatCount(draft.boxes.length, "row")} can be imported now. Invalid and missing cells are then
          marked in the table.
        </strong>
      </p>
      <Notes job={draft} reading={reading} />
    </>
  );
}

function Notes({ job, reading }: { job: Job; reading: ImportReport }) {
  const units = useFormStore((state) => state.form.units);
  const assumed = [
    !job.units?.length &&
      job.boxes.some(({ length }) => length) &&
      `Warning: no unit is named for the sizes. They will be in ${units.length} unless you choose one.`,
    !job.units?.weight &&
      job.boxes.some(({ weight }) => weight) &&
      `Warning: no unit is named for the weights. They will be in ${units.weight} unless you choose one.`,
  ].filter((note) => typeof note === "string");
  const isWarningByNote = new Map(assumed.map((note) => [note, true]));
  for (const [index, { code, is_warning }] of reading.note_details.entries())
    if (!CODES_SHOWN_BY_CONTROLS.has(code)) isWarningByNote.set(reading.notes[index], is_warning);
  return [...isWarningByNote].map(([note, isWarning]) => (
    <p key={note} className={isWarning ? "warning" : "muted"}>
      {isWarning ? <TriangleAlert /> : <Info />}
      {toSentence(note)}
    </p>
  ));
}
