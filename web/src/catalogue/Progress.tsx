import type { VNode } from "preact";
import type { Overview, Row, Status } from "../api/types";
import { DifficultyLabel } from "../common/Labels";
import { problemLink, setOptions } from "../common/address";
import { listName, titleOf } from "../common/words";

const REASONS: Record<Status, string> = {
  failed: "not solved yet",
  due: "due for review",
  started: "you have started it",
  new: "new",
  solved: "solved",
};

export function UpNext({ overview, next, list }: { overview: Overview; next?: Row; list?: string }): VNode {
  return (
    <section class="card up-next">
      <h2>
        Up next
        {overview.due > 0 && <a href="#/?status=due">↻ {overview.due} due for review</a>}
      </h2>
      {next ? (
        <>
          <a class="title" href={problemLink(next.id, list)}>
            {titleOf(next)}
          </a>
          <p class="faint">
            <DifficultyLabel difficulty={next.difficulty} /> · {REASONS[next.status]}
          </p>
        </>
      ) : (
        <p class="faint">Nothing here is left to solve or to review.</p>
      )}
    </section>
  );
}

export function Lists({ overview, chosen }: { overview: Overview; chosen?: string }): VNode {
  const lists = [["", overview.all] as const, ...overview.lists];
  return (
    <section class="card lists">
      <h2>Solved</h2>
      {lists.map(([list, { solved, total }]) => (
        <button key={list} aria-pressed={list === (chosen ?? "")} onClick={() => setOptions({ list })}>
          <span>{list === "" ? "All problems" : listName(list)}</span>
          <progress value={solved} max={total} aria-hidden="true" />
          <span class="faint">
            {solved} / {total}
          </span>
        </button>
      ))}
    </section>
  );
}
