import type { KeyboardEvent } from "react";
import { type Container, formatCount, formatPercent, getLoads, getLoadTitle, type Scene } from "./scene";
import { VirtualList } from "./VirtualList";

const TAB_PIXELS = 180;

interface Props {
  scene: Scene;
  open: number;
  onOpen: (index: number) => void;
}

export function Tabs({ scene, open, onOpen }: Props) {
  const containers = getLoads(scene);
  const last = containers.length - 1;
  function handleKeyDown(event: KeyboardEvent) {
    const index = { ArrowLeft: open - 1, ArrowRight: open + 1, Home: 0, End: last }[event.key];
    if (index === undefined || index < 0 || index > last) return;
    event.preventDefault();
    onOpen(index);
  }

  // The list itself holds the focus, since a tab that scrolls away ceases to exist.
  return (
    <VirtualList
      className="ph-tabs"
      role="tablist"
      aria-label="Containers"
      aria-activedescendant={`ph-tab-${open}`}
      tabIndex={0}
      onKeyDown={handleKeyDown}
      horizontal
      count={containers.length}
      pixels={TAB_PIXELS}
      current={open}
    >
      {(index) => (
        <button
          type="button"
          role="tab"
          id={`ph-tab-${index}`}
          tabIndex={-1}
          aria-selected={index === open}
          title={`${getLoadTitle(scene, index)}: ${containers[index].id}`}
          onClick={() => onOpen(index)}
        >
          <TabLabel container={containers[index]} index={index} />{" "}
          <span className="muted">{formatPercent(containers[index].fill)}</span>
        </button>
      )}
    </VirtualList>
  );
}

function TabLabel({ container: { id, layout }, index }: { container: Container; index: number }) {
  const count = layout?.palletNumbers.length;
  return (
    <>
      <b data-pallet={layout && true}>{layout?.name ?? index + 1}</b>{" "}
      <span className="clipped">{count ? formatCount(count, "pallet") : id}</span>
    </>
  );
}
