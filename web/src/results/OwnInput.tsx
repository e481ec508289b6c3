import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { EditableBoard, Preview } from "../api/types";
import { useQuery } from "../api/useQuery";
import { Notice } from "../common/Labels";
import { RUN_INPUT_KEYS } from "../common/shortcuts";
import { Figures } from "../pictures/Figures";
import { BoardEditor, boardText } from "./BoardEditor";
import { SaveCase } from "./SaveCase";

interface Props {
  problem: string;
  text: string;
  onEdit: (text: string) => void;
  onRun: () => void;
}

/** An input as text, beside what the judge reads in it. A change to a board there rewrites the text. */
export function OwnInput({ problem, text, onEdit, onRun }: Props): VNode {
  const { result, error } = useQuery("preview", { problem, input: text });
  const legality = useQuery("violation", { problem, input: text });
  // The next click must build on the last one, even if the judge has not read that yet.
  const [clicked, setClicked] = useState<{ text: string; preview: Preview } | null>(null);
  const preview = clicked?.text === text ? clicked.preview : result;

  const editBoard = (from: Preview, board: EditableBoard): void => {
    const boards = from.boards.map((other) => (other.name === board.name ? board : other));
    const named: Preview["named"] = from.named.map(([name, value]) => [
      name,
      name === board.name ? boardText(board) : value,
    ]);
    const edited = named.map(([name, value]) => `${name} = ${value}`).join("\n");
    setClicked({ text: edited, preview: { ...from, boards, named } });
    onEdit(edited);
  };
  const violation = legality.error === null ? legality.result : null;
  const isDrawn = preview !== null && (error === null || preview !== result);
  return (
    <div class="own-input">
      <div class="typed">
        <textarea
          aria-label="Your input, as LeetCode shows it"
          spellcheck={false}
          value={text}
          onInput={(event) => onEdit(event.currentTarget.value)}
        />
        <Notice kind="warning" text={error} />
        <Notice kind="warning" text={violation && `this is outside the constraints: ${violation}`} />
        <div class="buttons">
          <button class="primary" onClick={onRun} title={RUN_INPUT_KEYS}>
            Run this input
          </button>
          <SaveCase key={text} problem={problem} input={text} />
        </div>
      </div>
      <div class="drawn">
        {isDrawn &&
          preview.boards.map((board) => (
            <BoardEditor key={board.name} board={board} onEdit={(edited) => editBoard(preview, edited)} />
          ))}
        {isDrawn && <Figures figures={preview.figures} />}
      </div>
    </div>
  );
}
