import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Cell, EditableBoard } from "../api/types";
import { blanksAmong } from "../pictures/Board";

const LONGEST_SIDE = 30;
const ARROWS: Record<string, Cell> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function boardText({ cells, rows_are_strings }: EditableBoard): string {
  const rowText = (row: string[]): string =>
    rows_are_strings ? JSON.stringify(row.map(shown).join("")) : `[${row.join(",")}]`;
  return `[${cells.map(rowText).join(",")}]`;
}

/** A cell's JSON text as one would type it. */
function shown(cell: string): string {
  return cell.startsWith('"') ? (JSON.parse(cell) as string) : cell;
}

interface Props {
  board: EditableBoard;
  onEdit: (board: EditableBoard) => void;
}

/** A click moves a cell on to its next value. Where there are too many values for that, a cell is typed. */
export function BoardEditor({ board, onEdit }: Props): VNode {
  const { name, cells, choices } = board;
  const [height, width] = [cells.length, cells[0]?.length ?? 0];
  // Tab stops at one cell only, and the arrow keys reach the others.
  const [[lastRow, lastColumn], setLast] = useState<Cell>([0, 0]);

  const rebuild = (rows: number, columns: number, cellAt: (row: number, column: number) => string): void => {
    const rowAt = (row: number): string[] => Array.from({ length: columns }, (_, column) => cellAt(row, column));
    onEdit({ ...board, cells: Array.from({ length: rows }, (_, row) => rowAt(row)) });
  };
  const blanks = blanksAmong(cells.flat().map(shown));
  const isBlank = (text: string): boolean => blanks.includes(shown(text));
  const filler = choices.find(isBlank) ?? choices[0] ?? cells[0]?.[0] ?? "0";
  const oldCell = (row: number, column: number): string => cells[row]?.[column] ?? filler;
  const set = ([row, column]: Cell, text: string): void =>
    rebuild(height, width, (y, x) => (y === row && x === column ? text : oldCell(y, x)));

  const cell = (text: string, place: Cell): VNode => {
    const [row, column] = place;
    const common = {
      "aria-label": `Row ${row}, column ${column}: ${shown(text)}`,
      tabIndex: row === Math.min(lastRow, height - 1) && column === Math.min(lastColumn, width - 1) ? 0 : -1,
      onFocus: () => setLast(place),
    };
    if (choices.length === 0) {
      const typed = (value: string): string => (text.startsWith('"') ? JSON.stringify(value) : value.trim() || "0");
      return (
        <input
          {...common}
          value={shown(text)}
          onClick={(event) => event.currentTarget.select()}
          onInput={(event) => set(place, typed(event.currentTarget.value))}
        />
      );
    }
    const next = choices[(choices.indexOf(text) + 1) % choices.length] ?? text;
    const onKeyDown = (event: KeyboardEvent): void => {
      const choice = choices.find((value) => shown(value).toLowerCase() === event.key.toLowerCase());
      if (choice !== undefined) {
        set(place, choice);
      }
    };
    return (
      <button {...common} onClick={() => set(place, next)} onKeyDown={onKeyDown}>
        {shown(text)}
      </button>
    );
  };
  return (
    <figure class="board-editor">
      <figcaption>
        {name}: {choices.length > 0 ? "click a cell to change it" : "type in a cell to change it"}
      </figcaption>
      <div class="buttons">
        <Stepper noun="row" count={height} onChange={(rows) => rebuild(rows, width, oldCell)} />
        <Stepper noun="column" count={width} onChange={(columns) => rebuild(height, columns, oldCell)} />
      </div>
      <table class="board" aria-label={name} onKeyDown={(event) => moveFocus(event, event.currentTarget)}>
        <tbody>
          {cells.map((texts, row) => (
            <tr key={row}>
              {texts.map((text, column) => (
                <td key={column} class={isBlank(text) ? "blank" : ""}>
                  {cell(text, [row, column])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </figure>
  );
}

function moveFocus(event: KeyboardEvent, table: HTMLTableElement): void {
  const step = ARROWS[event.key];
  const from = (event.target as HTMLElement).closest("td");
  if (step === undefined || from === null) {
    return;
  }
  event.preventDefault();
  const row = (from.parentElement as HTMLTableRowElement).rowIndex + step[0];
  const next = table.rows[row]?.cells[from.cellIndex + step[1]]?.firstElementChild as HTMLElement | undefined;
  next?.focus();
  if (next instanceof HTMLInputElement) {
    next.select();
  }
}

function Stepper({ noun, count, onChange }: { noun: string; count: number; onChange: (count: number) => void }): VNode {
  return (
    <span class="stepper">
      <button aria-label={`Remove a ${noun}`} disabled={count <= 1} onClick={() => onChange(count - 1)}>
        −
      </button>
      {count} {count === 1 ? noun : `${noun}s`}
      <button aria-label={`Add a ${noun}`} disabled={count >= LONGEST_SIDE} onClick={() => onChange(count + 1)}>
        +
      </button>
    </span>
  );
}
