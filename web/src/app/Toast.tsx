import { X } from "lucide-react";
import { useEffect } from "react";
import { IconButton } from "./IconButton";
import { undo } from "./state/formStore";
import { useUiStore } from "./state/ui";

const TOAST_TIMEOUT_MILLISECONDS = 8000;

const dismiss = () => useUiStore.setState({ notice: null });

export function Toast() {
  const notice = useUiStore((state) => state.notice);
  useEffect(() => {
    if (notice?.kind !== "undoable") return;
    const timer = setTimeout(dismiss, TOAST_TIMEOUT_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    notice && (
      <div className="toast" role="alert" data-kind={notice.kind}>
        <span>{notice.text}</span>
        {notice.action && (
          <button type="button" className="button quiet" onClick={notice.action.run}>
            {notice.action.label}
          </button>
        )}
        {notice.kind === "undoable" && (
          <button type="button" className="button quiet" onClick={undo}>
            Undo
          </button>
        )}
        <IconButton label="Dismiss" icon={X} onClick={dismiss} />
      </div>
    )
  );
}
