import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Filter, Row } from "../api/types";
import { useQuery } from "../api/useQuery";
import { DifficultyLabel, Notice, StatusLabel } from "../common/Labels";
import { problemLink } from "../common/address";
import { useTitle } from "../common/hooks";
import { titleOf } from "../common/words";
import { Calendar } from "./Calendar";
import { Filters, filterIn } from "./Filters";
import { Lists, UpNext } from "./Progress";

const FIRST_ROWS = 40;

/** The problems, and where the learner stands. The judge filters and orders them, as it does for `judge list`. */
export function Catalogue({ options, revision }: { options: URLSearchParams; revision: unknown }): VNode {
  useTitle("Problems");
  const filter = filterIn(options);
  const { result, error } = useQuery("problems", { filter }, revision);
  return (
    <main class="catalogue">
      <section class="card problems" aria-label="Problems">
        <Filters filter={filter} overview={result?.overview} found={error === null ? result?.rows : []} />
        <Notice kind="error" text={error} />
        {result?.warnings.map((warning) => (
          <Notice key={warning} kind="warning" text={warning} />
        ))}
        {result && error === null && <Table rows={result.rows} filter={filter} />}
      </section>
      {result && (
        <aside aria-label="Your progress">
          <UpNext overview={result.overview} next={result.next[0]} list={filter.list} />
          <Lists overview={result.overview} chosen={filter.list} />
          <Calendar times={result.overview.activity} />
        </aside>
      )}
    </main>
  );
}

function Table({ rows, filter }: { rows: Row[]; filter: Filter }): VNode {
  // The first screenful is drawn before the rest.
  const [isWhole, setIsWhole] = useState(false);
  useEffect(() => setIsWhole(true), []);
  if (rows.length === 0) {
    return (
      <p class="empty">
        No problem matches. <a href="#/">Show them all</a>
      </p>
    );
  }
  return (
    <div class="rows" role="table" aria-label="Problems">
      <div class="row headings" role="row">
        {["Status", "Problem", "Difficulty", "Topic"].map((heading) => (
          <span key={heading} role="columnheader">
            {heading}
          </span>
        ))}
      </div>
      {(isWhole ? rows : rows.slice(0, FIRST_ROWS)).map((row, index) => (
        <div key={row.id} class="row" role="row">
          <span role="cell">
            <StatusLabel status={row.status} />
          </span>
          <span role="cell">
            <a href={problemLink(row.id, filter.list)} tabIndex={index === 0 ? 0 : -1} onKeyDown={moveByArrows}>
              {titleOf(row)}
            </a>
          </span>
          <span role="cell">
            <DifficultyLabel difficulty={row.difficulty} />
          </span>
          <span role="cell" class="faint">
            {row.topic}
          </span>
        </div>
      ))}
    </div>
  );
}

/** Tab stops at the first row only, so that the rest of the screen can be reached. */
function moveByArrows(event: KeyboardEvent): void {
  const row = (event.currentTarget as HTMLElement).closest(".row");
  const neighbours: Record<string, Element | null | undefined> = {
    ArrowUp: row?.previousElementSibling,
    ArrowDown: row?.nextElementSibling,
  };
  const link = neighbours[event.key]?.querySelector("a");
  if (link) {
    event.preventDefault();
    link.focus();
  }
}
