import { FileUp } from "lucide-react";
import { useEffect, useState } from "react";
import { ActionBar } from "./ActionBar";
import { useAuth, useExamples } from "./api";
import { CatalogueDialog } from "./catalogue/CatalogueDialog";
import { ProductSuggestions } from "./catalogue/ProductSuggestions";
import { Editor } from "./editor/Editor";
import { ImportDialog } from "./import/ImportDialog";
import { PlanPane } from "./PlanPane";
import { LinkDialog } from "./shipments/LinkDialog";
import { PlansDialog } from "./shipments/PlansDialog";
import { ShipmentBar } from "./shipments/ShipmentBar";
import { ShipmentsDialog } from "./shipments/ShipmentsDialog";
import { redo, undo } from "./state/formStore";
import { pack, stop } from "./state/search";
import { startImport, useUiStore } from "./state/ui";
import { Toast } from "./Toast";
import { TokenDialog } from "./TokenDialog";
import { TopBar } from "./TopBar";

const DIALOGS = {
  shipments: <ShipmentsDialog />,
  plans: <PlansDialog />,
  link: <LinkDialog />,
  catalogue: <CatalogueDialog />,
};

export function App() {
  const dialog = useUiStore((state) => state.dialog);
  const pane = useUiStore((state) => state.pane);
  const isPlanMaximized = useUiStore((state) => state.isPlanMaximized);
  const importing = useUiStore((state) => state.importing);
  const isUnauthorized = useAuth((state) => state.isUnauthorized);
  const examples = useExamples();
  const [dropping, setDropping] = useState(false);

  useEffect(() => {
    const controller = new AbortController();
    const options = { signal: controller.signal };
    const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
    const handleDrag = (event: DragEvent) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      setDropping(event.type === "dragover");
      if (event.type === "drop" && event.dataTransfer?.files[0]) startImport(event.dataTransfer.files[0]);
    };
    addEventListener("dragover", handleDrag, options);
    addEventListener("drop", handleDrag, options);
    addEventListener("dragleave", (event) => event.relatedTarget || setDropping(false), options);
    addEventListener("paste", pasteOutsideCells, options);
    addEventListener("keydown", handleShortcut, options);
    return () => controller.abort();
  }, []);

  return (
    <div className="app" data-pane={pane} data-plan-maximized={isPlanMaximized || undefined}>
      <TopBar examples={examples} />
      <ShipmentBar />
      <Editor />
      <ProductSuggestions />
      <ActionBar />
      <PlanPane examples={examples} />
      <Toast />
      {importing && <ImportDialog key={importing.startTime} source={importing} />}
      {dialog && DIALOGS[dialog]}
      {isUnauthorized && <TokenDialog />}
      {dropping && (
        <div className="drop-zone">
          <FileUp />
          Drop a packing list or a job
        </div>
      )}
    </div>
  );
}

const isOverlayOpen = () => document.querySelector("dialog[open], :popover-open") !== null;

function pasteOutsideCells({ target, clipboardData, defaultPrevented }: ClipboardEvent): void {
  if (defaultPrevented || target instanceof HTMLInputElement || isOverlayOpen()) return;
  const text = clipboardData?.getData("text/plain");
  const body = text?.trim() ? new Blob([text]) : clipboardData?.files[0];
  if (body) startImport(body);
}

function handleShortcut(event: KeyboardEvent): void {
  const commands: Record<string, () => void> =
    event.ctrlKey || event.metaKey
      ? { enter: pack, z: event.shiftKey ? redo : undo, y: redo }
      : { escape: stop };
  const command = commands[event.key.toLowerCase()];
  if (!command || event.altKey || isOverlayOpen()) return;
  event.preventDefault();
  command();
}
