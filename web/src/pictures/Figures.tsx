import type { VNode } from "preact";
import type { Figure, Span } from "../api/types";
import { Board, type Reasons } from "./Board";
import { Calls } from "./Calls";
import { List } from "./List";
import { Tree } from "./Tree";

/** A row of figures. `reasons` is for the wrong cells of its boards. */
export function Figures({ figures, reasons }: { figures: Figure[]; reasons?: Reasons }): VNode | null {
  if (figures.length === 0) {
    return null;
  }
  return (
    <div class="figures">
      {figures.map((figure, index) => (
        <figure key={index} class={`${figure.picture.kind}-figure ${toneOf(figure)}`}>
          {figure.title !== "" && <figcaption>{figure.title}</figcaption>}
          <div class="drawing">{drawing(figure, reasons)}</div>
          {figure.caption !== null && <p class="caption">{figure.caption}</p>}
        </figure>
      ))}
    </div>
  );
}

function toneOf({ title }: Figure): string {
  return title === "expected" || title === "actual" ? title : "";
}

function drawing({ title, picture }: Figure, reasons?: Reasons): VNode {
  switch (picture.kind) {
    case "text":
      return <code>{spans(picture.spans)}</code>;
    case "lines":
      return <pre>{picture.lines.map((line) => [spans(line), "\n"])}</pre>;
    case "board":
      return <Board title={title} board={picture} reasons={reasons} />;
    case "tree":
      return picture.root ? <Tree title={title} root={picture.root} /> : <code>[]</code>;
    case "list":
      return <List list={picture} />;
    case "calls":
      return <Calls calls={picture} />;
  }
}

function spans(line: Span[]): VNode[] {
  return line.map(([style, text], index) => (
    <span key={index} class={style}>
      {text}
    </span>
  ));
}
