import { TriangleAlert } from "lucide-react";
import { memo } from "react";
import type { Scene } from "./scene";

export const Summary = memo(({ scene }: { scene: Scene }) => (
  <header className="ph-summary">
    <h1 className="visually-hidden">{scene.headline}</h1>
    <Totals scene={scene} />
    {scene.verdict && <p className="ph-proof">{scene.verdict}</p>}
    {scene.violations.length > 0 && (
      <Warnings title="Breaks the rules: do not load" lines={scene.violations} open isError />
    )}
    {scene.unplaced.length > 0 && <Warnings title="Left out" lines={scene.unplaced} open />}
    {scene.warnings.length > 0 && (
      <Warnings title={`Warnings (${scene.warnings.length})`} lines={scene.warnings} />
    )}
  </header>
));

export function Totals({ scene }: { scene: Scene }) {
  return (
    <dl>
      {scene.totals.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface WarningsProps {
  title: string;
  lines: string[];
  open?: boolean;
  isError?: boolean;
}

export function Warnings({ title, lines, open, isError }: WarningsProps) {
  return (
    <details className="ph-warning" open={open} data-error={isError || undefined}>
      <summary>
        <TriangleAlert /> {title}
        <span className="clipped" data-preview={lines[0]} aria-hidden />
      </summary>
      <p>{lines.join("\n")}</p>
    </details>
  );
}
