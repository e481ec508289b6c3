import type { VNode } from "preact";
import { query } from "../api/client";
import { Notice } from "../common/Labels";
import { useTask, useTitle } from "../common/hooks";

/** For a folder that is no workspace yet. */
export function Welcome({ folder, onMade }: { folder: string; onMade: () => Promise<void> }): VNode {
  useTitle("Welcome");
  const task = useTask();
  const make = async (): Promise<void> => {
    await query("make-workspace", {});
    await onMade();
  };
  return (
    <main class="narrow-screen">
      <section class="card">
        <h1>Make a place for your work</h1>
        <p>
          Your solutions, notes and history are ordinary files in a workspace. <code>{folder}</code> is not one yet.
        </p>
        <p>
          The button adds <code>solutions/</code>, <code>problems/</code>, <code>.judge/</code>, <code>.gitignore</code>{" "}
          and <code>Cargo.toml</code> to it, and overwrites nothing. To use a new folder instead, run{" "}
          <code>judge init practice</code>, and start <code>judge serve</code> in there.
        </p>
        <button class="primary" disabled={task.isBusy} onClick={() => task.start(make)}>
          Make this folder a workspace
        </button>
        <Notice kind="error" text={task.error} />
      </section>
    </main>
  );
}
