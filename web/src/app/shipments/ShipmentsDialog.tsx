import { ArchiveRestore, Copy, Plus, Trash2 } from "lucide-react";
import { useCallback, useState } from "react";
import { formatCount } from "../../viewer/scene";
import { Dialog } from "../Dialog";
import { IconButton } from "../IconButton";
import { DialogError, ItemList, SearchField, UndoNotice } from "../ListDialog";
import { closeDialog, useUiStore } from "../state/ui";
import { useRequest } from "../useRequest";
import {
  deleteShipment,
  duplicateShipment,
  fetchShipments,
  getShipmentAddress,
  restoreShipment,
  type ShipmentSummary,
} from "./api";
import { save, useShipment } from "./autosave";
import { formatTimestamp } from "./formatting";
import { openNewShipment } from "./navigation";

const RECENT_COUNT = 3;

const getName = ({ name }: ShipmentSummary) => name || "Untitled shipment";

export function ShipmentsDialog() {
  const openId = useShipment((shipment) => shipment.id);
  const [search, setSearch] = useState("");
  const [showsDeleted, setShowsDeleted] = useState(false);
  const [lastDeleted, setLastDeleted] = useState<ShipmentSummary>();
  const { value, error, mutate } = useRequest(
    useCallback(async () => {
      await save();
      return { isDeleted: showsDeleted, items: await fetchShipments({ search, deleted: `${showsDeleted}` }) };
    }, [search, showsDeleted]),
  );
  const shipments = value?.isDeleted === showsDeleted ? value.items : undefined;

  async function remove(shipment: ShipmentSummary) {
    if (shipment.id === openId) openNewShipment();
    await save(); // a later save would restore it
    await deleteShipment(shipment.id);
    setLastDeleted(shipment);
  }
  async function restore({ id }: ShipmentSummary) {
    await restoreShipment(id);
    setLastDeleted(undefined);
  }
  async function purge(shipment: ShipmentSummary) {
    if (!confirm(`Delete "${getName(shipment)}" and its plans permanently?`)) return;
    await deleteShipment(shipment.id, true);
    setLastDeleted(undefined);
  }

  return (
    <Dialog title="Shipments" className="list-dialog" onClose={closeDialog}>
      <div className="toolbar">
        <SearchField label="Search names, boxes and groups" onChange={setSearch} />
        <span className="segments">
          {[false, true].map((isDeleted) => (
            <button
              type="button"
              key={`${isDeleted}`}
              aria-pressed={isDeleted === showsDeleted}
              onClick={() => setShowsDeleted(isDeleted)}
            >
              {isDeleted ? "Deleted" : "Saved"}
            </button>
          ))}
        </span>
      </div>
      <ItemList
        items={shipments}
        emptyText={
          search
            ? "No shipment matches."
            : showsDeleted
              ? "No deleted shipments."
              : "A shipment is saved as you type."
        }
      >
        {(shipment) => {
          const actions = showsDeleted
            ? ([
                ["Restore", ArchiveRestore, restore],
                ["Permanently delete", Trash2, purge],
              ] as const)
            : ([
                ["Duplicate", Copy, () => duplicateShipment(shipment.id)],
                ["Delete", Trash2, remove],
              ] as const);
          return (
            <>
              <ShipmentLink shipment={shipment} isOpen={shipment.id === openId} />
              {actions.map(([verb, icon, action]) => (
                <IconButton
                  key={verb}
                  label={`${verb} ${getName(shipment)}`}
                  icon={icon}
                  onClick={(event) => event.detail > 1 || mutate(() => action(shipment))} // a second click would hit the next row
                />
              ))}
            </>
          );
        }}
      </ItemList>
      <DialogError error={error} />
      {lastDeleted && (
        <UndoNotice
          text={`Deleted "${getName(lastDeleted)}".`}
          onUndo={() => mutate(() => restore(lastDeleted))}
        />
      )}
      <footer>
        <span className="muted clipped">
          {showsDeleted ? "Kept for 30 days" : shipments && formatCount(shipments.length, "shipment")}
        </span>
        <button
          type="button"
          className="button primary"
          onClick={() => {
            openNewShipment();
            closeDialog();
          }}
        >
          <Plus /> New shipment
        </button>
      </footer>
    </Dialog>
  );
}

function ShipmentLink({ shipment, isOpen }: { shipment: ShipmentSummary; isOpen?: boolean }) {
  const { id, headline, row_count, plan_count, updated_at } = shipment;
  return (
    <a className="item-text" href={getShipmentAddress(id)} aria-current={isOpen} onClick={closeDialog}>
      <strong>{getName(shipment)}</strong>
      <span className="muted">
        {headline ?? `${formatCount(row_count, "row")}, no plan yet`}
        {plan_count > 1 && ` (${plan_count} plans)`}
      </span>
      <time className="muted">{formatTimestamp(updated_at)}</time>
    </a>
  );
}

const fetchRecentShipments = () => fetchShipments({ limit: `${RECENT_COUNT}` });

/** For the welcome pane of a blank shipment. */
export function RecentShipments() {
  const isBlank = useShipment((shipment) => shipment.status === "new");
  const isCovered = useUiStore((state) => state.dialog === "shipments"); // which may delete some
  return isBlank && !isCovered && <RecentList />;
}

function RecentList() {
  const { value: shipments } = useRequest(fetchRecentShipments);
  return (
    !!shipments?.length && (
      <nav className="recent" aria-label="Recent shipments">
        <h2>Continue a shipment</h2>
        {shipments.map((shipment) => (
          <ShipmentLink key={shipment.id} shipment={shipment} />
        ))}
      </nav>
    )
  );
}
