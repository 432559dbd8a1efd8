import {
  ArrowDownToLine,
  Lock,
  LockOpen,
  type LucideIcon,
  Redo2,
  Rotate3d,
  RotateCw,
  Trash2,
  Undo2,
  WandSparkles,
} from "lucide-react";
import { formatNumber } from "../../viewer/scene";
import { IconButton } from "../IconButton";
import {
  moveToFloor,
  removeSelection,
  rotateSelection,
  setScope,
  toggleLock,
  transferSelection,
  unlockAll,
} from "./commands";
import { getBounds, getCorner, getName, getSize, hasLocks, mergeBounds, type Placement } from "./placements";
import { type Draft, redoEdit, repack, type Scope, undoEdit, useHandEdits } from "./store";

const SCOPES: [scope: Scope, label: string][] = [
  ["box", "Box"],
  ["step", "Step"],
  ["product", "Product"],
];

/** The description of the selection, and the commands. */
export function Toolbar({ draft }: { draft: Draft }) {
  const { containerIndex, selection, scope, past, future } = useHandEdits();
  const { containers } = draft.plan;
  const selected = selection.map((index) => containers[containerIndex].placements[index]);
  const isLocked = selected.length > 0 && selected.every(({ locked }) => locked);
  const commands: [label: string, key: string, icon: LucideIcon, run: () => void, isDisabled?: boolean][] = [
    ["Turn", "R", RotateCw, () => rotateSelection(1)],
    ["Tip", "T", Rotate3d, () => rotateSelection(2), selected.some(({ pallet }) => pallet)],
    ["To floor", "F", ArrowDownToLine, moveToFloor],
    [isLocked ? "Unlock" : "Lock", "L", isLocked ? LockOpen : Lock, toggleLock],
    ["Remove", "Delete", Trash2, removeSelection],
  ];
  return (
    <div className="edit-toolbar">
      <div className="ph-caption" aria-live="polite">
        <strong className="clipped">
          {selected.length ? formatSelection(selected, selection[0]) : "Nothing selected"}
        </strong>
        <span className="muted">
          {selected.length
            ? formatExtent(selected, draft.scene.unit)
            : "Click or tap a box, or press N. Then drag it, or use the arrow keys."}
        </span>
      </div>
      <fieldset className="segments scopes" aria-label="Select by">
        {SCOPES.map(([value, label]) => (
          <button
            type="button"
            key={value}
            title={`Select by ${value} (${label[0]})`}
            aria-pressed={value === scope}
            onClick={() => setScope(value)}
          >
            {label}
          </button>
        ))}
      </fieldset>
      <div className="commands">
        {commands.map(([label, key, Icon, run, isDisabled]) => (
          <button
            type="button"
            key={key}
            className="button"
            title={`${label} (${key})`}
            disabled={isDisabled || !selected.length}
            onClick={run}
          >
            <Icon /> {label}
          </button>
        ))}
      </div>
      <div className="history">
        {containers.length > 1 && (
          <select
            className="button"
            aria-label="Move to container"
            value=""
            disabled={!selected.length}
            onChange={({ target }) => {
              transferSelection(Number(target.value));
              target.blur();
            }}
          >
            <option value="" hidden>
              Move to
            </option>
            {[...containers.keys()]
              .filter((index) => index !== containerIndex)
              .map((index) => (
                <option key={index} value={index}>
                  Container {index + 1}
                </option>
              ))}
          </select>
        )}
        <IconButton label="Undo edit" icon={Undo2} disabled={!past.length} onClick={undoEdit} />
        <IconButton label="Redo edit" icon={Redo2} disabled={!future.length} onClick={redoEdit} />
        <IconButton label="Unlock all" icon={LockOpen} disabled={!hasLocks(draft.plan)} onClick={unlockAll} />
        <button
          type="button"
          className="button primary"
          title="Keep the locked boxes, and pack all others around them"
          onClick={repack}
        >
          <WandSparkles /> Repack the rest
        </button>
      </div>
    </div>
  );
}

/** Such as "Item 7: kettle" or "12 x kettle, locked". */
function formatSelection(selected: Placement[], firstIndex: number): string {
  const [name, ...otherNames] = new Set(selected.map(getName));
  const count = formatNumber(selected.length);
  const subject =
    selected.length === 1
      ? `Item ${firstIndex + 1}: ${name}`
      : otherNames.length
        ? `${count} items`
        : `${count} x ${name}`;
  return selected.every(({ locked }) => locked) ? `${subject}, locked` : subject;
}

function formatExtent(selected: Placement[], unit: string): string {
  const { low, high } = mergeBounds(
    selected.map((each) => getBounds({ corner: getCorner(each), size: getSize(each), counts: [1, 1, 1] })),
  );
  const [x, y, z] = low.map(formatNumber);
  const size = high.map((value, axis) => formatNumber(value - low[axis])).join(" x ");
  return `From back ${x}, left ${y}, floor ${z}; ${size} ${unit}`;
}
