import type { VNode } from "preact";
import type { BoardPicture, Cell } from "../api/types";

/** What is wrong at a cell and why, under its `cellKey`. */
export type Reasons = Map<string, string>;

/** With more columns than this, the cells are drawn smaller. */
const ROOMY_COLUMNS = 5;

export function cellKey([row, column]: Cell): string {
  return `${row},${column}`;
}

/** What a board has for an empty cell. That is drawn faintly, so that the pattern of the others shows. */
export function blanksAmong(texts: string[]): string[] {
  return texts.every((text) => text === "X" || text === "O") ? ["O"] : ["0", ".", "false"];
}

export function Board({ title, board, reasons }: { title: string; board: BoardPicture; reasons?: Reasons }): VNode {
  const { top, left, cells } = board;
  const wrong = new Set(board.wrong.map(cellKey));
  const blanks = blanksAmong(cells.flat());
  const columns = cells[0] ?? [];
  const cell = (text: string, key: string): VNode => (
    <td
      key={key}
      class={`${blanks.includes(text) ? "blank" : ""} ${wrong.has(key) ? "wrong" : ""}`}
      title={reasons?.get(key)}
    >
      {wrong.has(key) ? <mark>{text}</mark> : text}
    </td>
  );
  return (
    <table class={`board ${columns.length > ROOMY_COLUMNS ? "dense" : ""}`} aria-label={title}>
      <tbody>
        <tr>
          <th />
          {columns.map((_, column) => (
            <th key={column} scope="col">
              {left + column}
            </th>
          ))}
        </tr>
        {cells.map((texts, row) => (
          <tr key={row}>
            <th scope="row">{top + row}</th>
            {texts.map((text, column) => cell(text, cellKey([top + row, left + column])))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
