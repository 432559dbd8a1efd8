// The job as tables. Cells are text, which only the server parses (job/read/form.py).

import { COLUMNS, getUnit } from "./columns";
import { convertRows, getSourceKey } from "./units";

/** Cells by field. An empty cell may be missing. */
export type Row = Readonly<Record<string, string | undefined>>;
export type TableName = "containers" | "pallets" | "boxes" | "rules";
export type RecordField = "axles" | "obstacles";

export interface Units {
  length: string;
  weight: string;
}

export interface Form extends Record<Exclude<TableName, "pallets">, readonly Row[]> {
  pallets?: readonly Row[];
  units: Units;
  decimal: string; // the mark that makes 1.200 or 1,200 a decimal
}

export type Fields = Record<string, unknown>;

export interface Job {
  units?: Partial<Units>;
  containers?: Fields[];
  pallets?: Fields[];
  boxes: Fields[];
  rules?: Fields;
}

export interface CellAddress {
  table: TableName;
  row: number;
  field: string;
}

export const MAX_ROWS = 10_000; // box types per job

export const EMPTY_ROW: Row = {};
export const NEW_FORM: Form = {
  units: { length: "cm", weight: "kg" },
  decimal: (1.5).toLocaleString().includes(",") ? "," : ".",
  containers: [{ preset: "20ft" }],
  boxes: [],
  rules: [EMPTY_ROW],
};

export const SIDES = ["length", "width", "height"];

const DISPLAY_DIGITS = 7; // significant digits of an imported value

export const getRows = (form: Form, table: TableName): readonly Row[] => form[table] ?? [];

export const isBlank = (row: Row): boolean => Object.values(row).every((cell) => !cell?.trim());

/** The rows up to the last that is not blank. */
export const countUsedRows = (rows: readonly Row[]): number => rows.findLastIndex((row) => !isBlank(row)) + 1;

/** The box id of a row, or the id that the server generates. */
export const getBoxId = (row: Row, index: number): string => row.id?.trim() || `box-${index + 1}`;

/** `row` with `cells` overwritten, which discards their values from before a unit conversion. */
export function mergeCells(row: Row, cells: Row): Row {
  const merged = { ...row };
  for (const field of Object.keys(cells)) delete merged[getSourceKey(field)];
  return { ...merged, ...cells };
}

/** Write `cells` to the rows of `table` from index `first`, and append rows as needed. */
export function setCells(form: Form, table: TableName, first: number, cells: Row[]): Form {
  const rows = [...getRows(form, table)];
  while (rows.length < first) rows.push(EMPTY_ROW);
  for (const [offset, row] of cells.entries()) rows[first + offset] = mergeCells(rows[first + offset], row);
  return { ...form, [table]: rows };
}

export const replaceRow = (form: Form, table: TableName, index: number, row: Row): Form => ({
  ...form,
  [table]: getRows(form, table).with(index, row),
});

export const removeRow = (form: Form, table: TableName, row: number): Form => ({
  ...form,
  [table]: getRows(form, table).toSpliced(row, 1),
});

/** Replace the form's boxes with the job's, and its containers, pallets and rules if the job has containers. */
export function replaceBoxes(form: Form, job: Job): Form {
  const units = { ...form.units, ...job.units };
  const toRows = (table: TableName, entries: Fields[]) =>
    entries.map((fields) => toRow(table, fields, form.decimal, DISPLAY_DIGITS, units));
  const settings = job.containers?.length
    ? { containers: toRows("containers", job.containers), rules: toRows("rules", [job.rules ?? {}]) }
    : {
        containers: convertRows("containers", form.containers, form, units),
        rules: job.rules ? toRows("rules", [job.rules]) : convertRows("rules", form.rules, form, units),
      };
  const pallets =
    job.pallets || job.containers?.length
      ? toRows("pallets", job.pallets ?? [])
      : convertRows("pallets", getRows(form, "pallets"), form, units);
  return { ...form, ...settings, pallets, units, boxes: toRows("boxes", job.boxes) };
}

/** Append a job's boxes to the form. */
export function appendBoxes(form: Form, job: Job): Form {
  const imported = replaceBoxes(form, job);
  const added = deduplicateIds(convertRows("boxes", imported.boxes, imported, form.units), form.boxes);
  return { ...form, boxes: [...form.boxes.slice(0, countUsedRows(form.boxes)), ...added] };
}

/** Add a numeric suffix to each id in `rows` that occurs in `others`. */
function deduplicateIds(rows: Row[], others: readonly Row[]): Row[] {
  const existingIds = new Set(others.map((row, index) => (isBlank(row) ? "" : getBoxId(row, index))));
  const usedIds = new Set([...existingIds, ...rows.map(({ id }) => id)]);
  return rows.map((row) => {
    if (!row.id || !existingIds.has(row.id)) return row;
    let suffix = 2;
    while (usedIds.has(`${row.id}-${suffix}`)) suffix++;
    return { ...row, id: `${row.id}-${suffix}` };
  });
}

/**
 * Format a box, a container, a record or the rules of a job as cells, with at most `digits` significant digits.
 * With `units`, a rounded cell keeps its exact value as its source text. A string is copied as it is.
 */
export function toRow(
  table: TableName | RecordField,
  fields: Fields,
  decimal: string,
  digits = DISPLAY_DIGITS,
  units?: Units,
): Row {
  const formatNumber = (value: number) => String(value).replace(".", decimal);
  const cells: Record<string, string | undefined> = {};
  for (const column of COLUMNS[table]) {
    const { field, path, type, dimension, options } = column;
    const value = path.reduce<unknown>((parent, key) => (parent as Fields | null)?.[key], fields);
    if (typeof value === "string") cells[field] = value;
    else if (typeof value === "boolean") {
      const text = value ? "yes" : "no";
      cells[field] = options.some(([option]) => option === text) ? text : "";
    } else if (typeof value === "number") {
      const exact = dimension === "fraction" ? Number((100 * value).toPrecision(12)) : value;
      const rounded = Math.abs(exact) < 10 ** digits ? Number(exact.toPrecision(digits)) : Math.round(exact);
      cells[field] = formatNumber(rounded);
      if (units && rounded !== exact)
        cells[getSourceKey(field)] = `${formatNumber(exact)} ${getUnit(column, units) ?? ""}`.trim();
    } else if (Array.isArray(value) && type === "sides") {
      cells[field] = SIDES.filter((side) => value.includes(side)).join(" ");
    } else if (Array.isArray(value)) {
      cells[field] = String(value.length);
      for (const [index, record] of value.entries())
        for (const [name, cell] of Object.entries(
          toRow(field as RecordField, record, decimal, digits, units),
        ))
          cells[`${field}.${index}.${name}`] = cell;
    }
  }
  return cells;
}
