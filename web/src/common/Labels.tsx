// Small labels. Each has a word or a sign of its own, so that colour only repeats it.

import type { ComponentChildren, VNode } from "preact";
import type { Difficulty, Status, Verdict } from "../api/types";
import { capitalised, verdictName } from "./words";

const STATUS_SIGNS: Record<Status, string> = { solved: "✓", due: "↻", failed: "✗", started: "◐", new: "○" };

export function StatusLabel({ status }: { status: Status }): VNode {
  return (
    <span class={`status ${status}`}>
      <span aria-hidden="true">{STATUS_SIGNS[status]}</span> {capitalised(status)}
    </span>
  );
}

export function DifficultyLabel({ difficulty }: { difficulty: Difficulty | null }): VNode {
  return <span class={`difficulty ${difficulty ?? "faint"}`}>{capitalised(difficulty ?? "unrated")}</span>;
}

/** With `children`, the verdict's name is only for a screen reader and the pointer. */
export function VerdictLabel({ verdict, children }: { verdict: Verdict; children?: ComponentChildren }): VNode {
  let [tone, sign] = ["bad", "✗"];
  if (verdict === "accepted") {
    [tone, sign] = ["good", "✓"];
  } else if (verdict === "unchecked" || verdict === "skipped") {
    [tone, sign] = ["unsure", "?"];
  }
  if (children === undefined) {
    return (
      <span class={`verdict ${tone}`}>
        <span aria-hidden="true">{sign}</span> {verdictName(verdict)}
      </span>
    );
  }
  return (
    <>
      <span class={tone} role="img" aria-label={verdictName(verdict)} title={verdictName(verdict)}>
        {sign}
      </span>{" "}
      {children}
    </>
  );
}

/** A message of the judge, in which backticks set off code. */
export function Message({ text }: { text: string }): VNode {
  const parts = text.split("`");
  if (parts.length % 2 === 0) {
    return <>{text}</>;
  }
  return <>{parts.map((part, index) => (index % 2 === 0 ? part : <code key={index}>{part}</code>))}</>;
}

export function Notice({ kind, text }: { kind: "error" | "warning" | "note"; text: string | null }): VNode | null {
  if (text === null) {
    return null;
  }
  return (
    <p class={`notice ${kind}`} role={kind === "error" ? "alert" : undefined}>
      <strong>{capitalised(kind)}:</strong> <Message text={text} />
    </p>
  );
}
