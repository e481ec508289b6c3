import type { VNode } from "preact";
import type { ListPicture } from "../api/types";

/** A linked list, or the part of it around its first wrong node. */
export function List({ list: { first, values, length, then, wrong } }: { list: ListPicture }): VNode {
  const after = length - first - values.length;
  return (
    <ol class="chain">
      {first > 0 && <li class="faint">{first} more</li>}
      {values.map((value, index) => (
        <li key={index}>
          {first + index === wrong ? <mark class="node wrong">{value}</mark> : <span class="node">{value}</span>}
        </li>
      ))}
      {after > 0 && <li class="faint">{after} more</li>}
      {then !== null && <li class="strong">{then}</li>}
      {wrong === length && (
        <li>
          <mark class="node wrong">null</mark>
        </li>
      )}
    </ol>
  );
}
