import { Plus, Trash2 } from "lucide-react";
import { useMemo, useState } from "react";
import { formatCount } from "../../viewer/scene";
import { Dialog } from "../Dialog";
import { countUsedRows, type Form, type Row, SIDES, setCells } from "../form";
import { IconButton } from "../IconButton";
import { DialogError, ItemList, SearchField, UndoNotice } from "../ListDialog";
import { MAX_NAME_LENGTH } from "../shipments/api";
import { edit, useFormStore } from "../state/formStore";
import { closeDialog, focusCell } from "../state/ui";
import { useRequest } from "../useRequest";
import {
  createEntry,
  type Entry,
  type Item,
  type Kind,
  loadCatalogue,
  matchesItem,
  TABLES,
  toFormRow,
  updateCatalogue,
  useCatalogue,
} from "./catalogue";

const EMPTY_TEXTS = {
  product:
    "Type or import boxes with their names, and save them here. From then on, a name and a quantity are enough.",
  vehicle:
    "Describe a container or a vehicle in the table, and save it here. It then appears among the types.",
};

type Change = Omit<Item<Entry | null>, "revision">;

const findItem = ({ kind, id }: Change) => useCatalogue.getState()[kind].get(id);
const applyChanges = (changes: Change[]) =>
  updateCatalogue(changes.map((change) => ({ ...change, revision: findItem(change)?.revision ?? null })));
const hasSize = (row: Row) => SIDES.every((side) => row[side]?.trim());

export function CatalogueDialog() {
  const [kind, setKind] = useState<Kind>("product");
  const [search, setSearch] = useState("");
  const [undo, setUndo] = useState<{ text: string; items: Item<Entry | null>[] }>();
  const { error, mutate } = useRequest(loadCatalogue);
  const items = useCatalogue((catalogue) => catalogue[kind]);
  const matches = [...items.values()].filter(({ id }) =>
    id.toLowerCase().includes(search.trim().toLowerCase()),
  );

  const commit = (text: string, changes: Change[]) =>
    mutate(async () => {
      const previous = changes.map((change) => ({ ...change, entry: findItem(change)?.entry ?? null }));
      await applyChanges(changes);
      setUndo({
        text,
        items: previous.map((item) => ({ ...item, revision: findItem(item)?.revision ?? null })),
      });
    });

  return (
    <Dialog title="Catalogue" className="list-dialog" onClose={closeDialog}>
      <div className="toolbar">
        <SearchField label="Search names" onChange={setSearch} />
        <span className="segments">
          {(["product", "vehicle"] as const).map((other) => (
            <button type="button" key={other} aria-pressed={other === kind} onClick={() => setKind(other)}>
              {other === "product" ? "Products" : "Vehicles"}
            </button>
          ))}
        </span>
      </div>
      <ItemList items={matches} emptyText={items.size ? "No name matches." : EMPTY_TEXTS[kind]}>
        {(item) => (
          <>
            <span className="item-text">
              <strong>{item.id}</strong>
              <span className="muted">{formatEntry(item.entry)}</span>
            </span>
            <IconButton
              label={`Add ${item.id} to the shipment`}
              icon={Plus}
              onClick={() => addToShipment(item)}
            />
            <IconButton
              label={`Delete ${item.id}`}
              icon={Trash2}
              onClick={(event) =>
                event.detail > 1 || commit(`Deleted "${item.id}".`, [{ ...item, entry: null }])
              }
            />
          </>
        )}
      </ItemList>
      <DialogError error={error} />
      {undo && (
        <UndoNotice
          text={undo.text}
          onUndo={() => mutate(() => updateCatalogue(undo.items).then(() => setUndo(undefined)))}
        />
      )}
      {kind === "product" ? <ProductFooter onSave={commit} /> : <VehicleFooter onSave={commit} />}
    </Dialog>
  );
}

function formatEntry({ cells, units }: Entry): string {
  const withUnit = (text: string, unit: string) => (/\d$/.test(text) ? `${text} ${unit}` : text);
  const parts = [
    cells.description,
    cells.preset,
    hasSize(cells) && withUnit(SIDES.map((side) => cells[side]).join(" x "), units.length),
    cells.weight && withUnit(cells.weight, units.weight),
    cells.max_weight && `payload ${withUnit(cells.max_weight, units.weight)}`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** Append the item as a row, unless the table has it, and move the focus to its quantity or count. */
function addToShipment(item: Item): void {
  const table = TABLES[item.kind];
  const rows = useFormStore.getState().form[table];
  let row = rows.findIndex(({ id }) => id?.trim() === item.id);
  if (row < 0) {
    row = countUsedRows(rows);
    edit((form) => setCells(form, table, row, [toFormRow(item, form)]));
  }
  closeDialog();
  setTimeout(focusCell, 0, { table, row, field: table === "boxes" ? "quantity" : "count" }); // once it is closed
}

interface FooterProps {
  onSave: (text: string, changes: Change[]) => void;
}

/** The named boxes of `form` that differ from the catalogue. */
function findProductChanges(form: Form, products: Map<string, Item>): Change[] {
  const rowsById = new Map(form.boxes.filter(hasSize).map((row) => [row.id?.trim() ?? "", row]));
  return [...rowsById].flatMap(([id, row]) => {
    const product = products.get(id);
    if (!id || id.length > MAX_NAME_LENGTH || (product && matchesItem(row, product, form))) return [];
    return { kind: "product", id, entry: createEntry(row, form) };
  });
}

function ProductFooter({ onSave }: FooterProps) {
  const form = useFormStore((state) => state.form);
  const products = useCatalogue((catalogue) => catalogue.product);
  const changes = useMemo(() => findProductChanges(form, products), [form, products]);
  const updates = changes.filter(({ id }) => products.has(id));
  const additions = changes.filter(({ id }) => !products.has(id));
  const [updateText, additionText] = [updates, additions].map(({ length }) => formatCount(length, "product"));
  return (
    <footer>
      <span className="muted clipped">
        {changes.length ? "From this shipment" : formatCount(products.size, "product")}
      </span>
      {updates.length > 0 && (
        <button
          type="button"
          className="button"
          title={updates
            .slice(0, 20)
            .map(({ id }) => id)
            .join(", ")}
          onClick={() => onSave(`Updated ${updateText}.`, updates)}
        >
          Update {updateText}
        </button>
      )}
      {additions.length > 0 && (
        <button
          type="button"
          className="button primary"
          onClick={() => onSave(`Added ${additionText}.`, additions)}
        >
          Add {additionText}
        </button>
      )}
    </footer>
  );
}

/** A form for each container of the shipment that is not just a preset or a saved vehicle. */
function VehicleFooter({ onSave }: FooterProps) {
  const form = useFormStore((state) => state.form);
  const vehicles = useCatalogue((catalogue) => catalogue.vehicle);
  return form.containers.map((row, index) => {
    const entry = createEntry(row, form);
    const vehicle = vehicles.get(row.id?.trim() ?? "");
    const isDescribed = row.preset ? Object.keys(entry.cells).length > 1 : hasSize(row);
    if (!isDescribed || (vehicle && matchesItem(row, vehicle, form))) return null;
    function submit(fields: FormData) {
      const id = String(fields.get("id")).trim();
      if (id !== row.id) edit((current) => setCells(current, "containers", index, [{ id }]));
      onSave(`${vehicles.has(id) ? "Updated" : "Added"} "${id}".`, [{ kind: "vehicle", id, entry }]);
    }
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: a row is identified by its index
      <form key={index} action={submit}>
        <footer>
          <label className="setting">
            Save container {index + 1} as
            <input name="id" required pattern=".*\S.*" maxLength={MAX_NAME_LENGTH} defaultValue={row.id} />
          </label>
          <button type="submit" className="button primary">
            Save
          </button>
        </footer>
      </form>
    );
  });
}
