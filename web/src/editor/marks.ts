// Marks the lines that a verdict blames.

import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorView } from "@codemirror/view";
import type { Outcome } from "../api/types";

/** With no outcome, the marks are taken away. */
export function markLines(view: EditorView, path: string, outcome: Outcome | null): void {
  const marks = new Map<number, Pick<Diagnostic, "severity" | "message">>();
  const mark = (line: number | null, severity: Diagnostic["severity"], message: string): void => {
    if (line !== null && line >= 1 && line <= view.state.doc.lines && !marks.has(line)) {
      marks.set(line, { severity, message });
    }
  };
  // A compiler's message may hold several errors, each in a paragraph that names its line first.
  for (const paragraph of outcome?.message?.split("\n\n") ?? []) {
    for (const line of linesNamed(paragraph, path)) {
      mark(line, "error", paragraph);
    }
  }
  for (const { line, message } of outcome ? [outcome, ...outcome.cases] : []) {
    mark(line, "error", message ?? "");
  }
  for (const note of outcome?.notes ?? []) {
    mark(linesNamed(note, path)[0] ?? null, "warning", note);
  }

  const diagnostics = [...marks].map(([number, details]): Diagnostic => {
    const line = view.state.doc.line(number);
    return { from: line.to - line.text.trimStart().length, to: line.to, ...details };
  });
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

/** In every language, the judge names a place as `path:line`. */
function linesNamed(text: string, path: string): number[] {
  const afterEach = text.split(`${path}:`).slice(1);
  return afterEach.map((rest) => parseInt(rest)).filter((line) => line > 0);
}

export function goToLine(view: EditorView, number: number): void {
  const line = view.state.doc.line(Math.min(Math.max(number, 1), view.state.doc.lines));
  const anchor = line.to - line.text.trimStart().length;
  view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  view.focus();
}
