// What every CodeMirror view here has in common. Its colours are in `styles/editor.css`.

import { type LanguageSupport, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension, StateEffect } from "@codemirror/state";
import { EditorView, highlightSpecialChars } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Language } from "../api/types";

const GRAMMARS: Record<Language, () => Promise<LanguageSupport>> = {
  rust: async () => (await import("@codemirror/lang-rust")).rust(),
  python: async () => (await import("@codemirror/lang-python")).python(),
  cpp: async () => (await import("@codemirror/lang-cpp")).cpp(),
  javascript: async () => (await import("@codemirror/lang-javascript")).javascript(),
  typescript: async () => (await import("@codemirror/lang-javascript")).javascript({ typescript: true }),
  java: async () => (await import("@codemirror/lang-java")).java(),
  go: async () => (await import("@codemirror/lang-go")).go(),
};

interface Options {
  parent: Element;
  label: string;
  text: string;
  /** Null for prose. */
  language: Language | null;
  extensions: Extension;
}

/** The text can be edited at once, and gets its colours when the language's grammar has loaded. */
export function createView({ parent, label, text, language, extensions }: Options): EditorView {
  const usesTabs = language === "go" || /^\t/m.test(text);
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      highlightSpecialChars(),
      syntaxHighlighting(classHighlighter),
      EditorState.tabSize.of(4),
      indentUnit.of(usesTabs ? "\t" : "    "),
      EditorView.contentAttributes.of({ "aria-label": label }),
      language === null ? EditorView.lineWrapping : [],
      extensions,
    ],
  });
  if (language !== null && Object.hasOwn(GRAMMARS, language)) {
    GRAMMARS[language]().then(
      (grammar) => view.dispatch({ effects: StateEffect.appendConfig.of(grammar) }),
      // With the judge stopped there is no grammar, and the text is still there.
      () => {},
    );
  }
  return view;
}
