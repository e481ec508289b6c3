import { Fragment, type VNode } from "preact";
import type { CallsPicture } from "../api/types";
import { counted } from "../common/words";

/** The calls of a design case, each with its result. */
export function Calls({ calls: { calls, total, wrong } }: { calls: CallsPicture }): VNode {
  const last = calls.at(-1)?.index ?? 0;
  return (
    <table class="calls">
      <tbody>
        {calls.map(({ index, call, result }, place) => (
          <Fragment key={index}>
            <LeftOut count={index - (calls[place - 1]?.index ?? -1) - 1} />
            <tr class={index === wrong ? "wrong" : ""}>
              <th scope="row">
                {index === wrong && "✗ "}
                {index}
              </th>
              <td>{call}</td>
              <td>{result !== null && `→ ${result}`}</td>
            </tr>
          </Fragment>
        ))}
        <LeftOut count={total - 1 - last} />
      </tbody>
    </table>
  );
}

function LeftOut({ count }: { count: number }): VNode | null {
  if (count <= 0) {
    return null;
  }
  return (
    <tr class="faint">
      <th />
      <td colSpan={2}>… {counted(count, "more call")}</td>
    </tr>
  );
}
