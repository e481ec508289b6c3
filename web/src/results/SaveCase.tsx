import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { complete } from "../api/client";
import { Notice } from "../common/Labels";
import { useTask } from "../common/hooks";

/** Keeps an input as a visible case, with the reference's answer. */
export function SaveCase({ problem, input }: { problem: string; input: string }): VNode {
  const task = useTask();
  const [saved, setSaved] = useState<{ name: string; path: string } | null>(null);
  const save = async (): Promise<void> => {
    const events = await complete({ job: "add-case", problem, input });
    setSaved(events.find((event) => event.event === "case-added") ?? null);
  };
  if (saved !== null) {
    return (
      <span class="good" role="status" title={`In ${saved.path}`}>
        ✓ Saved as case {saved.name}
      </span>
    );
  }
  return (
    <>
      <button disabled={task.isBusy} onClick={() => task.start(save)} title="Run will then try it too">
        Save as a case
      </button>
      <Notice kind="error" text={task.error} />
    </>
  );
}
