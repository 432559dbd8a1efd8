import { Boxes, FileUp, FolderOpen, History, Maximize2, Minimize2, QrCode, Redo2, Undo2 } from "lucide-react";

import type { Example } from "./api";
import { ExportMenu } from "./ExportMenu";
import { IconButton } from "./IconButton";
import { Menu, MenuItem } from "./Menu";
import { openExample } from "./shipments/navigation";
import { redo, undo, useFormStore } from "./state/formStore";
import { useSearch } from "./state/search";
import { chooseFile, openDialog, useUiStore } from "./state/ui";

export function TopBar({ examples }: { examples: Example[] }) {
  const canUndo = useFormStore((state) => state.past.length > 0);
  const canRedo = useFormStore((state) => state.future.length > 0);
  const isPlanMaximized = useUiStore((state) => state.isPlanMaximized);
  const hasFinalPlan = useSearch(({ result, run }) => result !== null && run === null);

  return (
    <header className="top-bar">
      <span className="brand">
        <img src="icon.svg" alt="" width="26" height="26" />
        <span className="label">PackerHand</span>
      </span>
      <button type="button" className="button quiet" onClick={() => openDialog("shipments")}>
        <FolderOpen />
        <span className="label">Shipments</span>
      </button>
      <Menu label="Examples" icon={<Boxes />}>
        {examples.map((example) => (
          <MenuItem
            key={example.name}
            title={example.title}
            description={example.description}
            onClick={() => openExample(example)}
          />
        ))}
      </Menu>
      <button type="button" className="button quiet for-job" onClick={chooseFile}>
        <FileUp />
        <span className="label">Import</span>
      </button>
      <span className="divider" />
      <IconButton label="Undo" icon={Undo2} disabled={!canUndo} onClick={undo} />
      <IconButton label="Redo" icon={Redo2} disabled={!canRedo} onClick={redo} />
      <span className="extras">
        <a className="button quiet" href="api/docs" target="_blank" rel="noopener">
          API
        </a>
        <IconButton
          label={isPlanMaximized ? "Show the tables" : "Enlarge the plan"}
          icon={isPlanMaximized ? Minimize2 : Maximize2}
          onClick={() => useUiStore.setState({ isPlanMaximized: !isPlanMaximized })}
        />
      </span>
      <button type="button" className="button quiet for-plan" onClick={() => openDialog("plans")}>
        <History />
        <span className="label">Plans</span>
      </button>
      <button
        type="button"
        className="button quiet for-plan"
        disabled={!hasFinalPlan}
        onClick={() => openDialog("link")}
      >
        <QrCode />
        <span className="label">Loader's link</span>
      </button>
      <ExportMenu />
    </header>
  );
}
