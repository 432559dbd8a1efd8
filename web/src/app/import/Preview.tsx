import { useEffect, useRef } from "react";
import type { ApiError, ImportReport } from "../api";
import { OptionList } from "../Choice";
import { assignColumn, type ImportOptionsProps } from "./importOptions";

const MAX_COLUMNS = 60;

/** The list's first rows, under the field that each column gives. */
export function Preview({
  table,
  labels,
  error,
  importOptions,
  onChange,
}: ImportOptionsProps & {
  table: ImportReport["tables"][0];
  labels: Record<string, string>;
  error?: ApiError;
}) {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (error)
      frame.current
        ?.querySelector("[data-invalid], [aria-invalid=true]")
        ?.scrollIntoView({ block: "nearest" });
  }, [error]);
  const chosen = Object.entries(importOptions.columns);
  const columns = table.columns.slice(0, MAX_COLUMNS).map((column) => ({
    ...column,
    field:
      chosen.find(([, letter]) => letter === column.letter)?.[0] ??
      (column.field && !(column.field in importOptions.columns) ? column.field : ""),
  }));
  return (
    <div className="preview" ref={frame}>
      <table>
        {table.sheet && <caption className="visually-hidden">{table.sheet}</caption>}
        <thead>
          <tr>
            <td />
            {columns.map(({ letter, heading, field }) => (
              <th key={letter} data-used={field || undefined}>
                <select
                  aria-label={`Column ${heading || letter}`}
                  aria-invalid={error?.column === letter && !error.row}
                  value={field}
                  onChange={(event) =>
                    onChange(assignColumn(importOptions, letter, field, event.target.value))
                  }
                >
                  <OptionList options={[["", "Not used"], ...Object.entries(labels)]} />
                </select>
                <span title={heading}>{heading || `Column ${letter}`}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map(({ row, cells }) => (
            <tr key={row}>
              <th scope="row">{row}</th>
              {columns.map(({ letter, field }, columnIndex) => (
                <td
                  key={letter}
                  data-used={field || undefined}
                  data-invalid={(error?.row === row && (error.column ?? letter) === letter) || undefined}
                >
                  {cells[columnIndex]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
