import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Case, Outcome } from "../api/types";
import { VerdictLabel } from "../common/Labels";
import { Tabs } from "../common/Tabs";
import { counted } from "../common/words";
import { type CaseActions, CaseView } from "./CaseView";

interface Props {
  problem: string;
  outcome: Outcome;
  actions: CaseActions;
}

/** The cases beside the chosen one. The smallest failure comes first, then the other failures. */
export function Cases({ problem, outcome: { cases, featured }, actions }: Props): VNode | null {
  const [place, setPlace] = useState(0);
  const rank = (one: Case): number => (one === cases[featured ?? -1] ? 0 : one.message !== null ? 1 : 2);
  const listed = cases.filter(hasSomethingToShow).sort((left, right) => rank(left) - rank(right));
  const unlisted = cases.filter((one) => !hasSomethingToShow(one));
  const skipped = unlisted.filter((one) => one.verdict === "skipped").length;
  const chosen = listed[place];
  if (chosen === undefined) {
    return null;
  }
  const title = (one: Case): VNode => (
    <VerdictLabel verdict={one.verdict}>
      {one.name}
      {one.printed !== "" && <small class="faint"> printed</small>}
    </VerdictLabel>
  );
  return (
    <div class="cases">
      {cases.length > 1 && (
        <div class="case-list">
          <Tabs
            label="Cases"
            vertical
            tabs={listed.map((one, index) => [index, title(one)])}
            chosen={place}
            onChoose={setPlace}
          />
          {unlisted.length > skipped && <p class="faint">and {counted(unlisted.length - skipped, "more case")}</p>}
          {skipped > 0 && <p class="faint">{counted(skipped, "case")} not run</p>}
        </div>
      )}
      <CaseView key={place} problem={problem} shown={chosen} actions={actions} />
    </div>
  );
}

function hasSomethingToShow({ rows, message, printed }: Case): boolean {
  return rows.length > 0 || message !== null || printed !== "";
}
