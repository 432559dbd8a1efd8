import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

export function IconButton({
  label,
  icon: Icon,
  ...rest
}: ComponentProps<"button"> & { label: string; icon: LucideIcon }) {
  return (
    <button type="button" className="button quiet icon" aria-label={label} title={label} {...rest}>
      <Icon />
    </button>
  );
}
