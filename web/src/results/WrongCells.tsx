import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { query } from "../api/client";
import type { BoardPicture, Case, Cell, Figure } from "../api/types";
import { cellKey } from "../pictures/Board";
import { Figures } from "../pictures/Figures";

interface Props {
  problem: string;
  shown: Case;
  figures: Figure[];
  expected: BoardPicture;
  actual: BoardPicture;
}

/** The boards of a wrong answer, and for each wrong cell what it should be and why. */
export function WrongCells({ problem, shown, figures, expected, actual }: Props): VNode {
  const cells = actual.wrong;
  const [reasons, setReasons] = useState([shown.reason]);
  useEffect(() => {
    if (shown.input !== null) {
      // Without them, each cell still shows both of its values.
      query("reasons", { problem, input: shown.input, cells }).then(setReasons, () => {});
    }
  }, [shown]);

  const sentences = cells.map((cell, index) => {
    const values = `expected ${textAt(expected, cell)}, got ${textAt(actual, cell)}`;
    return reasons[index] ? `${values}: ${reasons[index]}` : values;
  });
  const byCell = new Map(cells.map((cell, index) => [cellKey(cell), sentences[index] ?? ""]));
  return (
    <>
      <Figures figures={figures} reasons={byCell} />
      <ul class="wrong-cells" aria-label="Wrong cells">
        {cells.map(([row, column], index) => (
          <li key={index}>
            <strong>
              Row {row}, column {column}
            </strong>{" "}
            {sentences[index]}
          </li>
        ))}
      </ul>
    </>
  );
}

function textAt({ cells, top, left }: BoardPicture, [row, column]: Cell): string {
  return cells[row - top]?.[column - left] ?? "";
}
