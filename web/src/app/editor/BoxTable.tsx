import { useVirtualizer } from "@tanstack/react-virtual";
import { FileSpreadsheet, TriangleAlert } from "lucide-react";
import { type CSSProperties, memo, useLayoutEffect, useMemo, useRef, useState } from "react";
import { fillOnBlur } from "../catalogue/ProductSuggestions";
import { BOX_DETAILS, BOX_MAIN_COLUMNS } from "../columns";
import { EMPTY_ROW, getBoxId, isBlank, MAX_ROWS, type Row, removeRow } from "../form";
import { edit, replace, useFormStore } from "../state/formStore";
import { useSearch } from "../state/search";
import { chooseFile, useUiStore } from "../state/ui";
import { useRowErrors, useValidation } from "../state/validation";
import { Cell, getNumericTrack, Heading, RowErrors } from "./Cell";
import { Details, DetailsButton, useDetails } from "./Details";
import { RemoveButton } from "./RemoveButton";
import { moveByKey, pasteCells } from "./spreadsheet";

const ROW_PIXELS = 35;
const HEADER_PIXELS = 44;
const MIN_NUMERIC_PIXELS = 50;
const MIN_MAX_LOAD_PIXELS = 65; // for its heading
const TRACKS: Record<string, string> = {
  id: "minmax(76px, 100fr)",
  this_side_up: "48px",
  do_not_stack: "46px",
  stop: "40px",
  priority: "54px",
};

function computeStyle(boxes: readonly Row[]): CSSProperties {
  const tracks = BOX_MAIN_COLUMNS.map(
    ({ field }) =>
      TRACKS[field] ??
      getNumericTrack(
        boxes.values().map((row) => row[field]),
        field === "max_load" ? MIN_MAX_LOAD_PIXELS : MIN_NUMERIC_PIXELS,
      ),
  );
  return { "--columns": `38px ${tracks.join(" ")} 52px` } as CSSProperties;
}

/** A virtualized table. Its last row is always empty, for the next box. */
export function BoxTable({ scroller }: { scroller: HTMLElement | null }) {
  const boxes = useFormStore((state) => state.form.boxes);
  const units = useFormStore((state) => state.form.units);
  const style = useMemo(() => computeStyle(boxes), [boxes]);
  const body = useRef<HTMLDivElement>(null);
  const [scrollMargin, setScrollMargin] = useState(0);
  const rows = useVirtualizer({
    count: Math.max(boxes.length, Math.min(boxes.length + 1, MAX_ROWS)),
    estimateSize: () => ROW_PIXELS,
    getScrollElement: () => scroller,
    overscan: 4,
    scrollMargin,
    scrollPaddingStart: HEADER_PIXELS,
  });

  useLayoutEffect(() => {
    const above = new ResizeObserver(() => setScrollMargin(body.current?.offsetTop ?? 0));
    for (const section of scroller?.children ?? []) above.observe(section);
    return () => above.disconnect();
  }, [scroller]);
  useLayoutEffect(
    () =>
      useUiStore.subscribe(
        ({ focusTarget }) => focusTarget?.table === "boxes" && rows.scrollToIndex(focusTarget.row),
      ),
    [rows],
  );

  return (
    <section className="boxes" aria-label="Boxes" style={style}>
      <div className="title">
        <h2>Boxes</h2>
        <button
          type="button"
          className="button quiet muted"
          disabled={!boxes.length}
          onClick={() => replace((form) => ({ ...form, boxes: [] }), "Cleared the boxes.")}
        >
          Clear
        </button>
      </div>
      <div className="row headings">
        <span />
        {BOX_MAIN_COLUMNS.map((column) => (
          <Heading key={column.field} column={column} units={units} />
        ))}
      </div>
      <div className="rows" ref={body} style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => (
          <div key={index} data-index={index} ref={rows.measureElement} style={{ top: start - scrollMargin }}>
            <BoxRow index={index} row={boxes[index] ?? EMPTY_ROW} />
          </div>
        ))}
      </div>
      {!boxes.length && (
        <div className="empty-state">
          <FileSpreadsheet />
          <strong>Have a packing list?</strong>
          <p className="muted">
            Drop it here, or copy its cells and paste them. Excel, CSV and ODS are read as they are.
          </p>
          <button type="button" className="button" onClick={chooseFile}>
            Choose a file
          </button>
        </div>
      )}
    </section>
  );
}

const BoxRow = memo(({ index, row }: { index: number; row: Row }) => {
  const errors = useRowErrors("boxes", index, row);
  const shared = { table: "boxes", index, row, errors } as const;
  const warning = useValidation((state) => state.warnings.get(index));
  const isUpright = row.vertical === "height"; // which the row's checkbox shows
  const details = useDetails({ ...shared, row: isUpright ? { ...row, vertical: "" } : row }, BOX_DETAILS);
  const isNew = isBlank(row);
  const name = isNew ? "Add a box" : getBoxId(row, index);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the events come from the cells
    <div
      onKeyDown={(event) => moveByKey(event, index)}
      onPaste={(event) => pasteCells(event, index)}
      onBlur={(event) => fillOnBlur(event, index)}
    >
      <div className="row" data-new={isNew || undefined}>
        <Ordinal index={index} id={isNew ? "" : name} />
        {BOX_MAIN_COLUMNS.map((column) => (
          <Cell
            key={column.field}
            {...shared}
            column={column}
            placeholder={column.field === "id" ? name : isNew ? "" : undefined}
          />
        ))}
        <span className="actions">
          {row !== EMPTY_ROW && (
            <>
              <DetailsButton label={`More about row ${index + 1}`} details={details} />
              <RemoveButton
                label={`Remove row ${index + 1}`}
                onRemove={() => edit((form) => removeRow(form, "boxes", index))}
              />
            </>
          )}
        </span>
        <RowErrors {...shared} columns={BOX_MAIN_COLUMNS} />
        {warning && !isNew && (
          <p className="row-warning">
            <TriangleAlert /> Will be left out: {warning}
          </p>
        )}
      </div>
      <Details {...shared} details={details} columns={BOX_DETAILS} />
    </div>
  );
});

/** A row's number, in the colour that its box has in the plan. */
function Ordinal({ index, id }: { index: number; id: string }) {
  const kinds = useSearch((search) => search.result?.scene.kinds);
  const colour = kinds?.find((kind) => kind.id === id)?.colour;
  return (
    <span className="ordinal">
      <span className="swatch" style={{ background: colour }}>
        {index + 1}
      </span>
    </span>
  );
}
