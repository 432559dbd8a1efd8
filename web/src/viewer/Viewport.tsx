import { type MouseEvent, useLayoutEffect, useRef, useState } from "react";
import { type Container, formatBoxName, formatNumber, type Scene } from "./scene";
import type { Hit, Selection } from "./stage/cargo";
import { DECK_KIND } from "./stage/grids";
import { VIEWS, type View } from "./stage/orbit";
import { getStage } from "./stage/stage";

export const TAP_PIXELS = 6; // a pointer that moved further was dragging

interface Props extends Selection {
  scene: Scene;
  container: Container;
}

interface HoverState extends Hit {
  container: Container;
  x: number;
  y: number;
}

/** The stage, with its buttons and the details of the box under the pointer. */
export function Viewport({ scene, container, visibleStepCount, current, isolatedType }: Props) {
  const stage = getStage();
  const containerRef = useRef<HTMLDivElement>(null);
  const pressed = useRef({ clientX: 0, clientY: 0 });
  const [hover, setHover] = useState<HoverState | null>(null);
  const hit = hover?.container === container ? hover : null;

  useLayoutEffect(() => {
    if (stage) containerRef.current?.prepend(stage.element);
  }, [stage]);
  useLayoutEffect(() => stage?.show(container, scene.kinds), [stage, container, scene.kinds]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new container needs its selection too
  useLayoutEffect(() => {
    stage?.select({ visibleStepCount, current, isolatedType });
    setHover(null);
  }, [stage, container, visibleStepCount, current, isolatedType]);
  useLayoutEffect(() => stage?.highlight(hit), [stage, hit]);

  function updateHover(event: MouseEvent) {
    const { offsetX: x, offsetY: y } = event.nativeEvent;
    const found = event.target instanceof HTMLCanvasElement && !event.buttons && stage?.pick(x, y);
    setHover(found && found.grid.kind !== DECK_KIND ? { ...found, container, x, y } : null);
  }

  return (
    <div
      className="ph-stage"
      ref={containerRef}
      onPointerMove={updateHover}
      onPointerDown={(event) => {
        pressed.current = event;
      }}
      onPointerUp={(event) => {
        const { clientX, clientY } = pressed.current;
        if (Math.hypot(event.clientX - clientX, event.clientY - clientY) < TAP_PIXELS) updateHover(event);
      }}
      onPointerLeave={(event) => event.pointerType === "touch" || setHover(null)}
    >
      <ViewButtons />
      {hit && <Details scene={scene} hit={hit} />}
    </div>
  );
}

export function ViewButtons() {
  const stage = getStage();
  return stage ? (
    <div className="ph-views">
      {(Object.keys(VIEWS) as View[]).map((view) => (
        <button type="button" key={view} onClick={() => stage.setView(view)}>
          {view}
        </button>
      ))}
    </div>
  ) : (
    <p className="ph-notice">This browser has no WebGL 2 to draw the boxes. The steps still work.</p>
  );
}

function Details({ scene, hit }: { scene: Scene; hit: HoverState }) {
  const { grid } = hit;
  const kind = scene.kinds[grid.kind];
  const palletNumber = hit.container.steps[grid.step].pallet?.number;
  const [x, y, z] = hit.cell.map((cell, axis) => formatNumber(grid.corner[axis] + cell * grid.size[axis]));
  // In a translation, 100% is the tooltip's own size, and 100cqw the stage's width.
  const translate = `max(0px, min(${hit.x + 16}px, 100cqw - 100% - 8px)) min(${hit.y + 16}px, 100cqh - 100% - 8px)`;
  return (
    <div className="ph-details" style={{ translate }}>
      <strong>
        <span className="swatch" style={{ background: kind.colour }} />
        {formatBoxName(kind)}
      </strong>
      <div>{kind.particulars}</div>
      <div>
        Step {grid.step + 1}
        {palletNumber && `, on pallet ${palletNumber}`}: {x} from the back, {y} from the left, {z}{" "}
        {scene.unit} up
      </div>
    </div>
  );
}
