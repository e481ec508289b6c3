import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Language, Problem } from "../api/types";
import { type Choice, Select } from "../common/Select";
import { setOptions } from "../common/address";
import { LANGUAGE_NAMES, fileName } from "../common/words";
import { SaveState } from "../editor/Editor";
import type { SyncedFile } from "../editor/SyncedFile";
import { fileIn, fileNamed, offeredFiles, starterIn } from "./files";

interface Props {
  problem: Problem;
  file: SyncedFile;
  language: Language;
}

/** Above the editor: the language, the file, and whether it is saved. */
export function FileBar({ problem, file, language }: Props): VNode {
  const [isNaming, setIsNaming] = useState(false);
  const open = (path: string): void => setOptions({ file: path });
  const languages = problem.starters.map((starter): Choice => [starter.language, LANGUAGE_NAMES[starter.language]]);
  const others = problem.is_in_mock ? offeredFiles(problem) : problem.files;
  const paths = [...new Set([file.path, ...others.map((other) => other.path)])].sort();
  const titleOf = (path: string): string => (path.startsWith(`${problem.folder}/`) ? fileName(path) : path);

  const named = (name: string | null): void => {
    setIsNaming(false);
    if (name !== null) {
      open(fileNamed(problem, name, language).path);
    }
  };
  const reset = (): void => {
    if (confirm("Replace this code with the empty starter? Undo brings it back.")) {
      file.replace(starterIn(problem, language)?.text ?? "");
    }
  };
  return (
    <div class="pane-bar">
      <Select
        label="Language"
        choices={languages}
        value={language}
        onChoose={(chosen) => open(fileIn(problem, chosen as Language).path)}
      />
      <Select label="File" choices={paths.map((path) => [path, titleOf(path)])} value={file.path} onChoose={open} />
      {isNaming && <NameForm onDone={named} />}
      {!isNaming && !problem.is_in_mock && (
        <button class="quiet" onClick={() => setIsNaming(true)}>
          + New approach
        </button>
      )}
      <SaveState file={file} />
      <button class="quiet" onClick={reset}>
        Reset
      </button>
    </div>
  );
}

function NameForm({ onDone }: { onDone: (name: string | null) => void }): VNode {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  return (
    <form
      class="buttons"
      onSubmit={(event) => {
        event.preventDefault();
        onDone(input.current?.value ?? null);
      }}
      onKeyDown={(event) => event.key === "Escape" && onDone(null)}
    >
      <input
        ref={input}
        aria-label="Name of the new file"
        placeholder="two_pointers"
        title="Letters, digits, _ and -, with no extension"
        pattern="[\p{L}\p{N}][\p{L}\p{N}_\-]{0,99}"
        size={12}
        required
      />
      <button>Start</button>
    </form>
  );
}
