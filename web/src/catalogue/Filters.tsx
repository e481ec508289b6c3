import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { query } from "../api/client";
import type { Filter, Overview, Row } from "../api/types";
import { type Choice, DIFFICULTIES, Select } from "../common/Select";
import { problemLink, setOptions } from "../common/address";
import { useKeys } from "../common/hooks";
import { capitalised, counted, listName } from "../common/words";

const STATUSES: Choice[] = ["new", "started", "failed", "due", "solved"].map((status) => [status, capitalised(status)]);

export function filterIn(options: URLSearchParams): Filter {
  const filter: Filter = {};
  for (const name of ["search", "list", "topic", "difficulty", "status"] as const) {
    filter[name] = options.get(name) ?? undefined;
  }
  return filter;
}

export function Filters({ filter, overview, found }: { filter: Filter; overview?: Overview; found?: Row[] }): VNode {
  const search = useRef<HTMLInputElement>(null);
  useKeys((event) => {
    const isWanted = event.key === "/" && !event.ctrlKey && !event.metaKey && event.target !== search.current;
    if (isWanted) {
      search.current?.focus();
    }
    return isWanted;
  });
  // The rows may still be those of a few keystrokes ago, so the judge is asked afresh.
  const openFirst = async (text: string): Promise<void> => {
    const [first] = (await query("problems", { filter: { ...filter, search: text } })).rows;
    if (first) {
      location.hash = problemLink(first.id, filter.list);
    }
  };
  const enterRows = (event: KeyboardEvent): void => {
    if (event.key === "Enter") {
      // The list shows the same error.
      openFirst(search.current?.value ?? "").catch(() => {});
    } else if (event.key === "ArrowDown") {
      event.preventDefault();
      document.querySelector<HTMLElement>(".rows a")?.focus();
    }
  };

  const lists = (overview?.lists ?? []).map(([list]): Choice => [list, listName(list)]);
  const topics = (overview?.topics ?? []).map((topic): Choice => [topic, topic]);
  const selects: [name: keyof Filter, any: string, choices: Choice[]][] = [
    ["list", "All lists", lists],
    ["topic", "All topics", topics],
    ["difficulty", "Any difficulty", DIFFICULTIES],
    ["status", "Any status", STATUSES],
  ];
  return (
    <div class="filters" role="search">
      <input
        ref={search}
        type="search"
        aria-label="Search"
        placeholder="Number, title or tag"
        value={filter.search ?? ""}
        onInput={(event) => setOptions({ search: event.currentTarget.value })}
        onKeyDown={enterRows}
      />
      {selects.map(([name, any, choices]) => (
        <Select
          key={name}
          label={capitalised(name)}
          any={any}
          choices={choices}
          value={filter[name] ?? ""}
          onChoose={(value) => setOptions({ [name]: value })}
        />
      ))}
      <span class="faint" role="status">
        {found && counted(found.length, "problem")}
      </span>
    </div>
  );
}
