import { autocompletion, closeBrackets, closeBracketsKeymap, completeAnyWord } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, type Extension } from "@codemirror/state";
import { EditorView, drawSelection, highlightActiveLine, keymap, lineNumbers, placeholder } from "@codemirror/view";
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isLinkDown } from "../api/client";
import type { Language } from "../api/types";
import { Notice } from "../common/Labels";
import { Conflict } from "./Conflict";
import type { SyncedFile } from "./SyncedFile";
import { createView } from "./setup";

/** Marks a change that the file has made itself, and so knows of. */
const fromFile = Annotation.define<boolean>();

const FOR_CODE: Extension = [
  lintGutter(),
  lineNumbers(),
  highlightActiveLine(),
  drawSelection(),
  EditorState.allowMultipleSelections.of(true),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  // Only on Ctrl-Space, so that Enter always means a new line.
  autocompletion({ activateOnTyping: false }),
  EditorState.languageData.of(() => [{ autocomplete: completeAnyWord }]),
  keymap.of([...closeBracketsKeymap, ...lintKeymap, indentWithTab]),
];

const FOR_NOTES: Extension = placeholder("What you tried, what went wrong, and what to remember next time.");

interface Props {
  file: SyncedFile;
  label: string;
  /** Null for notes. */
  language: Language | null;
  viewRef?: RefObject<EditorView | null>;
}

export function Editor({ file, label, language, viewRef }: Props): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const isRead = file.text !== null;
  useLayoutEffect(() => {
    if (parent.current === null || file.text === null) {
      return undefined;
    }
    const extensions = [
      language === null ? FOR_NOTES : FOR_CODE,
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      EditorView.updateListener.of((update) => {
        if (update.docChanged && !update.transactions.some((change) => change.annotation(fromFile))) {
          file.edited(update.state.doc.toString());
        }
      }),
      // The learner may be on the way to a terminal.
      EditorView.domEventHandlers({ blur: () => void file.save() }),
    ];
    const view = createView({ parent: parent.current, label, text: file.text, language, extensions });
    file.onReplace = (text) => replaceText(view, text);
    if (viewRef) {
      viewRef.current = view;
    }
    return () => view.destroy();
  }, [file, isRead]);

  return (
    <div class="editing">
      {file.error && !isLinkDown(file.error) && (
        <Notice kind="error" text={`${isRead ? "not saved" : "not opened"}: ${file.error.message}`} />
      )}
      {file.isGone && (
        <Notice
          kind="warning"
          text={`\`${file.path}\` was deleted or renamed. It is written again if you edit or run it.`}
        />
      )}
      {file.conflict && <Conflict file={file} disk={file.conflict.text} language={language} />}
      <div class="editor" ref={parent} />
    </div>
  );
}

/** Changes only the part that differs, so that the cursor stays. It is one step for Undo. */
function replaceText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  const shorter = Math.min(old.length, text.length);
  let start = 0;
  while (start < shorter && old[start] === text[start]) {
    start += 1;
  }
  let end = 0;
  while (start + end < shorter && old.at(-1 - end) === text.at(-1 - end)) {
    end += 1;
  }
  view.dispatch({
    changes: { from: start, to: old.length - end, insert: text.slice(start, text.length - end) },
    annotations: [fromFile.of(true), isolateHistory.of("full")],
  });
}

export function SaveState({ file }: { file: SyncedFile }): VNode {
  let words = file.isOnDisk ? "✓ Saved" : "Saved when you type";
  if (file.conflict !== null || file.error !== null) {
    words = file.isUnsaved ? "✗ Not saved" : "";
  } else if (file.isUnsaved) {
    words = "Saving…";
  }
  return <span class="save-state faint">{words}</span>;
}
