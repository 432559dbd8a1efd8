import { ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { useEffect, useEffectEvent, useMemo } from "react";
import { countBoxes, formatNumber, type Step } from "./scene";

const PLAYBACK_MILLISECONDS = 15_000; // a whole container plays in about this time, or less
const MAX_STEP_MILLISECONDS = 600;

interface Props {
  steps: Step[];
  step: number | null;
  playing: boolean;
  onPlay: (playing: boolean) => void;
  onAdvance: (step: number) => void; // by playing
  onGoTo: (step: number | null) => void;
  noun?: "container" | "pallet";
  onNextContainer?: () => void; // undefined in the last container
}

/** The step slider, with its buttons and the text of the current step. */
export function Player({
  steps,
  step,
  playing,
  onPlay,
  onAdvance,
  onGoTo,
  noun = "container",
  onNextContainer,
}: Props) {
  const total = steps.length;
  const visibleStepCount = step ?? total;
  const cumulativeCounts = useMemo(() => {
    let boxes = 0;
    return [0, ...steps.map((each) => (boxes += countBoxes(each)))];
  }, [steps]);

  const firstFrame = useEffectEvent(() => visibleStepCount % total);
  const showFrame = useEffectEvent((frame: number) => {
    if (frame > total) onGoTo(null);
    else if (frame !== step) onAdvance(frame);
  });
  useEffect(() => {
    if (!playing) return;
    const [from, started] = [firstFrame(), performance.now()];
    const stepMilliseconds = Math.min(MAX_STEP_MILLISECONDS, PLAYBACK_MILLISECONDS / total);
    let request = requestAnimationFrame(function advance() {
      request = requestAnimationFrame(advance);
      showFrame(from + Math.floor((performance.now() - started) / stepMilliseconds));
    });
    return () => cancelAnimationFrame(request);
  }, [playing, total]);

  const currentStep = step ? steps[step - 1] : undefined;
  const action = currentStep
    ? `Step ${step}: ${currentStep.action}`
    : visibleStepCount
      ? "The whole load"
      : "Empty";
  const next = step === null ? 1 : step < total ? step + 1 : null;
  const leavesContainer = next === null && onNextContainer !== undefined;
  return (
    <div className="ph-player">
      <div className="ph-caption" aria-live={playing ? "off" : "polite"}>
        <strong>{action}</strong>
        <span className="muted">
          {currentStep?.place ?? "Drag to turn it. Point at a box, or tap it, for details."}
        </span>
      </div>
      <span className="ph-count muted">
        {formatNumber(cumulativeCounts[visibleStepCount])} of {formatNumber(cumulativeCounts[total])} boxes
      </span>
      <div className="ph-controls">
        <button
          type="button"
          className="button"
          aria-label={playing ? "Pause" : "Play"}
          onClick={() => onPlay(!playing)}
        >
          {playing ? <Pause fill="currentColor" /> : <Play fill="currentColor" />}
        </button>
        <button
          type="button"
          className="button"
          aria-label="Previous step"
          onClick={() => onGoTo(Math.max(0, visibleStepCount - 1))}
        >
          <ChevronLeft />
        </button>
        <button
          type="button"
          className="button ph-next"
          aria-label="Next step"
          onClick={leavesContainer ? onNextContainer : () => onGoTo(next)}
        >
          <span>{leavesContainer ? `Next step: next ${noun}` : "Next step"}</span>
          <ChevronRight />
        </button>
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={action}
          max={total}
          value={visibleStepCount}
          onChange={(event) => onGoTo(event.target.valueAsNumber)}
        />
      </div>
    </div>
  );
}
