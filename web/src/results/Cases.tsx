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

/** The cases, beside the one that is chosen. */
export function Cases({ problem, outcome: { cases, total, skipped }, actions }: Props): VNode | null {
  const [place, setPlace] = useState(0);
  const undrawn = total - skipped - cases.length;
  const chosen = cases[place];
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
      {total > 1 && (
        <div class="case-list">
          <Tabs
            label="Cases"
            vertical
            tabs={cases.map((one, index) => [index, title(one)])}
            chosen={place}
            onChoose={setPlace}
          />
          {undrawn > 0 && <p class="faint">and {counted(undrawn, "more case")}</p>}
          {skipped > 0 && <p class="faint">{counted(skipped, "case")} not run</p>}
        </div>
      )}
      <CaseView key={place} problem={problem} shown={chosen} actions={actions} />
    </div>
  );
}
