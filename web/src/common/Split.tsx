import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { recall, remember } from "../api/storage";

const [LEAST, MOST, STEP] = [15, 85, 3];

interface Props {
  label: string;
  direction: "row" | "column";
  /** The first pane's share in percent, until the learner moves the divider. */
  usual: number;
  /** Whether the second pane takes only the room that it needs. */
  isFolded?: boolean;
  children: [VNode, VNode];
}

/** Two panes, with a divider that is dragged or moved by the arrow keys. */
export function Split({ label, direction, usual, isFolded, children: [first, second] }: Props): VNode {
  const [share, setShare] = useState(() => Number(recall(label)) || usual);
  const whole = useRef<HTMLDivElement>(null);
  const isRow = direction === "row";

  const move = (wanted: number): void => {
    const allowed = Math.min(MOST, Math.max(LEAST, wanted));
    setShare(allowed);
    remember(label, String(allowed));
  };
  const drag = (event: PointerEvent): void => {
    const box = whole.current?.getBoundingClientRect();
    if (box !== undefined && (event.currentTarget as HTMLElement).hasPointerCapture(event.pointerId)) {
      move(100 * (isRow ? (event.clientX - box.left) / box.width : (event.clientY - box.top) / box.height));
    }
  };
  const nudge = (event: KeyboardEvent): void => {
    const side = (isRow ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"]).indexOf(event.key);
    if (side >= 0) {
      event.preventDefault();
      move(side === 0 ? share - STEP : share + STEP);
    }
  };
  return (
    <div class={`split ${direction} ${isFolded ? "folded" : ""}`} ref={whole} style={{ "--share": `${share}%` }}>
      {first}
      <div
        class="divider"
        inert={isFolded}
        role="separator"
        tabIndex={0}
        aria-label={label}
        aria-orientation={isRow ? "vertical" : "horizontal"}
        aria-valuenow={Math.round(share)}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={drag}
        onKeyDown={nudge}
      />
      {second}
    </div>
  );
}
