import type { EditorView } from "@codemirror/view";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../api/storage";
import type { Action, Language, Problem } from "../api/types";
import { Notice } from "../common/Labels";
import { Split } from "../common/Split";
import { Tabs } from "../common/Tabs";
import { useKeys } from "../common/hooks";
import { CANCEL_KEYS, RUN_KEYS, SUBMIT_KEYS, shortcutOf } from "../common/shortcuts";
import { Editor } from "../editor/Editor";
import type { SyncedFile } from "../editor/SyncedFile";
import { goToLine, markLines } from "../editor/marks";
import { OwnInput } from "../results/OwnInput";
import { Results } from "../results/Results";
import type { Judging } from "../results/useJudging";
import { FileBar } from "./FileBar";

const LONGEST_KEPT_INPUT = 5000;

type Tab = "result" | "input";

interface Props {
  problem: Problem;
  file: SyncedFile;
  language: Language;
  judging: Judging;
  /** The study list that the learner came from. */
  list: string | null;
}

/** The right half of a problem's screen: the editor, and under it the buttons and what comes of them. */
export function Workbench({ problem, file, language, judging, list }: Props): VNode {
  const { id, examples } = problem.statement;
  const { attempt } = judging;
  const view = useRef<EditorView | null>(null);
  const [tab, setTab] = useState<Tab>("result");
  // The editor has all the room until there is something to show under it.
  const [isFolded, setIsFolded] = useState(true);
  const [input, setInput] = useState(() => recall(`input ${id}`) ?? examples[0]?.input ?? "");
  const editInput = (text: string): void => {
    setInput(text);
    // A large input would take the room that the browser has for unsaved work.
    remember(`input ${id}`, text.length <= LONGEST_KEPT_INPUT ? text : null);
  };

  const show = (wanted: Tab): void => {
    setTab(wanted);
    setIsFolded(false);
  };
  const start = (action: Action, ownInput: string | null = null): void => {
    show("result");
    judging.start(action, ownInput);
  };
  useKeys((event) => {
    const shortcut = shortcutOf(event);
    if (shortcut === "run-input") {
      start("run", input);
    } else if (shortcut === "cancel") {
      judging.cancel();
    } else if (shortcut === "save") {
      void file.save();
    } else if (shortcut !== undefined) {
      start(shortcut);
    }
    return shortcut !== undefined;
  });
  // Once the code has changed, the lines that a verdict names may have moved.
  const isOfThisCode = attempt?.text === file.text;
  useLayoutEffect(() => {
    if (view.current !== null && (!attempt?.outcome || isOfThisCode)) {
      markLines(view.current, file.path, attempt?.outcome ?? null);
    }
  }, [attempt?.outcome]);

  const isNewReview = problem.is_fresh && !problem.is_in_mock && file.text !== null && !file.isOnDisk;
  const actions = {
    editInput: (text: string): void => {
      editInput(text);
      show("input");
    },
    goToLine: isOfThisCode ? (line: number): void => void (view.current && goToLine(view.current, line)) : null,
  };
  return (
    <Split label="Height of the editor" direction="column" usual={47} isFolded={isFolded}>
      <section class="card pane" aria-label="Your solution">
        <FileBar problem={problem} file={file} language={language} />
        {isNewReview && (
          <Notice
            kind="note"
            text="this problem is due for review, so you get a fresh file. Your earlier ones are in the list above."
          />
        )}
        <Editor file={file} label="Your code" language={language} viewRef={view} />
      </section>
      <section class="card pane" aria-label="Judging">
        <div class="pane-bar">
          <Tabs
            label="Judging"
            tabs={[
              ["result", "Result"],
              ["input", "Your input"],
            ]}
            chosen={tab}
            onChoose={show}
          />
          <button class="quiet" aria-expanded={!isFolded} onClick={() => setIsFolded(!isFolded)}>
            <span aria-hidden="true">{isFolded ? "▴" : "▾"}</span> {isFolded ? "Show" : "Hide"}
          </button>
          <Buttons judging={judging} showsGoal={!problem.is_in_mock} onStart={start} />
        </div>
        <div class="panel results" role="tabpanel" aria-label="Result" hidden={tab !== "result"}>
          <Results problem={id} attempt={attempt} actions={actions} list={list} isInMock={problem.is_in_mock} />
        </div>
        {tab === "input" && (
          <div class="panel" role="tabpanel" aria-label="Your input">
            <OwnInput problem={id} text={input} onEdit={editInput} onRun={() => start("run", input)} />
          </div>
        )}
      </section>
    </Split>
  );
}

interface ButtonsProps {
  judging: Judging;
  /** The growth is drawn beside the goal, which an interview hides. */
  showsGoal: boolean;
  onStart: (action: Action) => void;
}

function Buttons({ judging, showsGoal, onStart }: ButtonsProps): VNode {
  return (
    <div class="buttons actions">
      {judging.attempt?.phase === "running" && (
        <button class="cancel" onClick={judging.cancel} title={CANCEL_KEYS}>
          Cancel
        </button>
      )}
      <button class="quiet" onClick={() => onStart("stress")} title="Try random inputs against the reference">
        Stress
      </button>
      {showsGoal && (
        <button class="quiet" onClick={() => onStart("profile")} title="Measure how time and memory grow">
          Growth
        </button>
      )}
      <button onClick={() => onStart("run")} title={`The visible cases (${RUN_KEYS})`}>
        Run
      </button>
      <button class="primary" onClick={() => onStart("submit")} title={`All cases (${SUBMIT_KEYS})`}>
        Submit
      </button>
    </div>
  );
}
