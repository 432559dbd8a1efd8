import { type ChangeEvent, type CSSProperties, useLayoutEffect, useRef } from "react";
import { OptionList } from "../Choice";
import { PRODUCT_LIST_ID } from "../catalogue/ProductSuggestions";
import { type Column, getUnit } from "../columns";
import { type Row, setCells, type TableName, type Units } from "../form";
import { edit, editCell, useFormStore } from "../state/formStore";
import { useUiStore } from "../state/ui";

const [DIGIT_PIXELS, CELL_PADDING_PIXELS] = [8.5, 12];
const MAX_FITTED_LENGTH = 12; // a longer number gets a smaller font
const NOUNS = { boxes: "row", containers: "container", pallets: "pallet" };

/** Cells of a row that have the same error share one message. */
const getErrorId = (table: TableName, index: number, errors: Record<string, string>, field: string) =>
  `error-${table}-${index}-${Object.values(errors).indexOf(errors[field])}`;

export interface RowProps {
  table: TableName;
  index: number;
  row: Row;
  errors: Record<string, string>;
}

interface CellProps extends RowProps {
  column: Column;
  placeholder?: string; // overrides the column's
  recordName?: string; // such as "axle 1"
  onText?: (text: string) => void; // overrides the default edit of this cell
}

/** One field of a row. Its label is visible only in layouts with no heading row. */
export function Cell({ table, index, row, errors, column, placeholder, recordName, onText }: CellProps) {
  const { field, label, options, checkbox, description: hint } = column;
  const isText = column.type !== "number" && column.type !== "integer";
  const address = { table, row: index, field };
  const units = useFormStore((state) => state.form.units);
  const control = useRef<HTMLInputElement & HTMLSelectElement>(null);
  const isFocusTarget = useUiStore(
    ({ focusTarget }) =>
      focusTarget?.table === table && focusTarget.row === index && focusTarget.field === field,
  );
  useLayoutEffect(() => {
    if (!isFocusTarget) return;
    control.current?.focus();
    control.current?.select?.();
    useUiStore.setState({ focusTarget: null });
  }, [isFocusTarget]);

  const text = row[checkbox?.target ?? field] ?? "";
  const shownText = text || (placeholder ?? column.placeholder);
  const shared = {
    ref: control,
    name: field,
    "aria-label":
      table === "rules"
        ? label
        : [label, recordName, `${NOUNS[table]} ${index + 1}`].filter(Boolean).join(", "),
    "aria-invalid": field in errors,
    "aria-describedby": field in errors ? getErrorId(table, index, errors, field) : undefined,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      onText ? onText(target.value) : editCell(address, target.value),
    onFocus: () => useUiStore.setState({ hint }),
    onBlur: () => useUiStore.setState({ hint: "" }),
  };
  return (
    <div className="cell" data-field={field}>
      <Heading column={column} units={units} />
      {checkbox ? (
        <label className="checkbox">
          <input
            {...shared}
            type="checkbox"
            checked={text.trim() === checkbox.text}
            onChange={({ target }) =>
              edit((form) =>
                setCells(form, table, index, [{ [checkbox.target]: target.checked ? checkbox.text : "" }]),
              )
            }
          />
        </label>
      ) : options.length ? (
        <select {...shared} value={text || placeholder || ""}>
          {!shownText && options.every(([value]) => value) && <option value="">None</option>}
          <OptionList options={options} />
          {text && !options.some(([value]) => value === text) && <option>{text}</option>}
        </select>
      ) : (
        <input
          {...shared}
          className={isText ? undefined : "number"}
          style={isText ? undefined : ({ "--length": shownText.length || 1 } as CSSProperties)}
          value={text}
          placeholder={placeholder ?? column.placeholder}
          inputMode={isText ? "text" : "decimal"}
          list={table === "boxes" && field === "id" ? PRODUCT_LIST_ID : undefined}
          autoComplete="off"
          spellCheck={false}
        />
      )}
    </div>
  );
}

export function Heading({ column, units }: { column: Column; units: Units }) {
  return (
    <span className="heading" data-field={column.field} title={column.description} aria-hidden>
      {column.label} <small>{getUnit(column, units)}</small>
    </span>
  );
}

/** The grid track of a numeric column: at least `minPixels`, and as many `fr` as its `texts` need pixels. */
export function getNumericTrack(texts: Iterable<string | undefined>, minPixels: number): string {
  const maxLength = Iterator.from(texts).reduce((max, text = "") => Math.max(max, text.length), 0);
  const pixels = Math.min(maxLength, MAX_FITTED_LENGTH) * DIGIT_PIXELS + CELL_PADDING_PIXELS;
  return `minmax(${minPixels}px, ${Math.max(pixels, minPixels)}fr)`;
}

/** A row's errors, each under its cell. `columns` are those of the row's grid, after its number. */
export function RowErrors({ table, index, errors, columns }: RowProps & { columns: Column[] }) {
  const invalidColumns = columns.filter(({ field }) => field in errors);
  return [...new Set(invalidColumns.map(({ field }) => errors[field]))].map((message) => {
    const matchingColumns = invalidColumns.filter(({ field }) => errors[field] === message);
    const columnIndex = columns.indexOf(matchingColumns[0]);
    const isRightAligned = columnIndex > columns.length / 2;
    return (
      <p
        key={message}
        id={getErrorId(table, index, errors, matchingColumns[0].field)}
        className="cell-error"
        data-right-aligned={isRightAligned || undefined}
        style={
          {
            "--error-columns": isRightAligned ? `2 / ${columnIndex + 3}` : `${columnIndex + 2} / -1`,
          } as CSSProperties
        }
      >
        {matchingColumns.map(({ label }) => label).join(", ")}: {message}
      </p>
    );
  });
}
