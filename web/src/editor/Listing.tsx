import { unifiedMergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../api/types";
import { createView } from "./setup";

const DIFF_OPTIONS = {
  mergeControls: false,
  gutter: false,
  collapseUnchanged: {},
  // The usual limit gives up on a rewrite of a few lines, and shows all of them as changed.
  diffConfig: { timeout: 200 },
};

/** The pane is narrower than most code, and a folded line should go on further in than it began. */
const HANGING_INDENTS = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => {
    const { from, text } = doc.line(index + 1);
    const hang = `${text.length - text.trimStart().length + 3}ch`;
    const style = `padding-left: calc(6px + ${hang}); text-indent: -${hang}`;
    return Decoration.line({ attributes: { style } }).range(from);
  });
  return Decoration.set(lines);
});

interface Props {
  label: string;
  text: string;
  language: Language | null;
  /** An earlier text, from which the changes are shown. */
  before?: string;
}

/** Code to read, or a diff. */
export function Listing({ label, text, language, before }: Props): VNode {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (parent.current === null) {
      return undefined;
    }
    const extensions = [EditorState.readOnly.of(true)];
    if (before === undefined) {
      extensions.push(EditorView.lineWrapping, HANGING_INDENTS);
    } else {
      extensions.push(unifiedMergeView({ original: before, ...DIFF_OPTIONS }));
    }
    const view = createView({ parent: parent.current, label, text, language, extensions });
    return () => view.destroy();
  }, [text, language, before]);
  return <div class={before === undefined ? "listing" : "listing diff"} ref={parent} />;
}
