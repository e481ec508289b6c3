import type { VNode } from "preact";
import type { BoardPicture, Case, Figure } from "../api/types";
import { Message } from "../common/Labels";
import { Figures } from "../pictures/Figures";
import { SaveCase } from "./SaveCase";
import { WrongCells } from "./WrongCells";

export interface CaseActions {
  editInput: (text: string) => void;
  /** Null once the code has changed. */
  goToLine: ((line: number) => void) | null;
}

export function CaseView({ problem, shown, actions }: { problem: string; shown: Case; actions: CaseActions }): VNode {
  const { name, message, input, line, rows, printed } = shown;
  const row = (figures: Figure[], index: number): VNode => {
    const [expected, actual] = [boardTitled("expected", figures), boardTitled("actual", figures)];
    if (expected && actual && actual.wrong.length > 0) {
      return <WrongCells key={index} {...{ problem, shown, figures, expected, actual }} />;
    }
    return <Figures key={index} figures={figures} />;
  };
  return (
    <div class="details case" role="group" aria-label={`Case ${name}`} tabIndex={0}>
      <div class="case-heading">
        <strong>{name}</strong>
        <span class="faint">{message === null && shown.usage}</span>
        <div class="buttons">
          {line !== null && <LineButton line={line} actions={actions} />}
          {input !== null && <button onClick={() => actions.editInput(input)}>Edit this input</button>}
          {input !== null && !shown.is_stored && <SaveCase problem={problem} input={input} />}
        </div>
      </div>
      {message !== null && (
        <p class="message">
          {shown.by_checker && "The checker refuses the answer: "}
          <Message text={message} />
        </p>
      )}
      <div class="case-body">
        <div>{rows.map(row)}</div>
        {printed !== "" && (
          <figure class="printed">
            <figcaption>printed</figcaption>
            <pre>{printed}</pre>
          </figure>
        )}
      </div>
    </div>
  );
}

function boardTitled(title: string, figures: Figure[]): BoardPicture | null {
  // An argument may have the same name, and the answers come last.
  const picture = figures.findLast((figure) => figure.title === title)?.picture;
  return picture?.kind === "board" ? picture : null;
}

export function LineButton({ line, actions: { goToLine } }: { line: number; actions: CaseActions }): VNode | null {
  return goToLine && <button onClick={() => goToLine(line)}>Go to line {line}</button>;
}
