import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf, perform } from "../api/client";
import type { Action, JobEvent, Outcome } from "../api/types";
import type { SyncedFile } from "../editor/SyncedFile";

/** One press of a button, and all that has come of it so far. */
export interface Attempt {
  /** Different for each. */
  number: number;
  action: Action;
  hasOwnInput: boolean;
  /** The code that is judged. */
  text: string | null;
  phase: "running" | "done" | "cancelled";
  cases: { judged: number; failed: number; total: number };
  inputsPassed: number;
  outcome: Outcome | null;
  notices: { kind: "error" | "warning" | "note"; text: string }[];
}

export interface Judging {
  attempt: Attempt | null;
  /** How many submissions have ended. */
  submissions: number;
  /** Cancels what is running. */
  start: (action: Action, input: string | null) => void;
  cancel: () => void;
}

export function useJudging(problem: string, file: SyncedFile): Judging {
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const [submissions, setSubmissions] = useState(0);
  const running = useRef<AbortController | null>(null);

  useLayoutEffect(() => {
    setAttempt(null);
    return () => running.current?.abort();
  }, [file]);

  const judge = async (action: Action, input: string | null, signal: AbortSignal): Promise<void> => {
    const update = (change: (attempt: Attempt) => Attempt): void => {
      if (!signal.aborted) {
        setAttempt((current) => current && change(current));
      }
    };
    const hear = (event: JobEvent): void => update((current) => withEvent(current, event));
    try {
      await file.settle();
      update((current) => ({ ...current, text: file.text }));
      await perform({ job: action, solution: { problem, path: file.path }, input }, hear, signal);
    } catch (error) {
      hear({ event: "error", message: messageOf(error) });
    }
    update((current) => ({ ...current, phase: "done" }));
    if (action === "submit") {
      setSubmissions((count) => count + 1);
    }
  };
  const start = (action: Action, input: string | null): void => {
    running.current?.abort();
    running.current = new AbortController();
    setAttempt((last) => newAttempt((last?.number ?? 0) + 1, action, input !== null));
    void judge(action, input, running.current.signal);
  };
  const cancel = (): void => {
    running.current?.abort();
    setAttempt((current) => (current?.phase === "running" ? { ...current, phase: "cancelled" } : current));
  };
  return { attempt, submissions, start, cancel };
}

function newAttempt(number: number, action: Action, hasOwnInput: boolean): Attempt {
  const cases = { judged: 0, failed: 0, total: 0 };
  return {
    number,
    action,
    hasOwnInput,
    text: null,
    phase: "running",
    cases,
    inputsPassed: 0,
    outcome: null,
    notices: [],
  };
}

function withEvent(attempt: Attempt, event: JobEvent): Attempt {
  const { cases, outcome, notices } = attempt;
  switch (event.event) {
    case "case-judged": {
      const hasFailed = event.verdict !== "accepted" && event.verdict !== "unchecked";
      const failed = cases.failed + Number(hasFailed);
      return { ...attempt, cases: { judged: cases.judged + 1, failed, total: event.total } };
    }
    case "inputs-passed":
      return { ...attempt, inputsPassed: event.count };
    case "judged":
      return { ...attempt, outcome: event.outcome };
    case "late-note":
      return { ...attempt, outcome: outcome && { ...outcome, notes: [...outcome.notes, event.note] } };
    case "note":
    case "warning":
    case "error":
      return { ...attempt, notices: [...notices, { kind: event.event, text: event.message }] };
    default:
      return attempt;
  }
}
