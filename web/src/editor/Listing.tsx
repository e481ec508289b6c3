import { unifiedMergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../api/types";
import { createView } from "./setup";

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
    const extensions = [EditorState.readOnly.of(true), EditorView.lineWrapping];
    if (before !== undefined) {
      extensions.push(
        unifiedMergeView({ original: before, mergeControls: false, gutter: false, collapseUnchanged: {} }),
      );
    }
    const view = createView({ parent: parent.current, label, text, language, extensions });
    return () => view.destroy();
  }, [text, language, before]);
  return <div class={before === undefined ? "listing" : "listing diff"} ref={parent} />;
}
