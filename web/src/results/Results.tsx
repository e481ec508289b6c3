import type { VNode } from "preact";
import type { Outcome } from "../api/types";
import { useQuery } from "../api/useQuery";
import { Notice, VerdictLabel } from "../common/Labels";
import { problemLink } from "../common/address";
import { RUN_KEYS, SUBMIT_KEYS } from "../common/shortcuts";
import { LANGUAGE_NAMES, counted, titleOf } from "../common/words";
import { type CaseActions, LineButton } from "./CaseView";
import { Cases } from "./Cases";
import { GrowthView } from "./GrowthView";
import type { Attempt } from "./useJudging";

interface Props {
  problem: string;
  attempt: Attempt | null;
  actions: CaseActions;
  list: string | null;
  isInMock: boolean;
}

export function Results({ problem, attempt, actions, list, isInMock }: Props): VNode {
  if (attempt === null) {
    return (
      <p class="empty">
        <kbd>{RUN_KEYS}</kbd> runs your code on the visible cases. <kbd>{SUBMIT_KEYS}</kbd> submits it on all of them.
      </p>
    );
  }
  const { action, outcome, notices } = attempt;
  const isSolved = action === "submit" && outcome?.verdict === "accepted";
  return (
    <>
      <div class="headline">
        <div role="status">{outcome ? <Headline attempt={attempt} outcome={outcome} /> : <Waiting {...attempt} />}</div>
        {outcome?.line && <LineButton line={outcome.line} actions={actions} />}
        {isSolved && !isInMock && <NextProblem problem={problem} list={list} />}
      </div>
      <div class="notices">
        {notices.map((notice, index) => (
          <Notice key={index} {...notice} />
        ))}
        {outcome?.notes.map((note) => (
          <Notice key={note} kind="note" text={note} />
        ))}
      </div>
      {outcome && <Details key={attempt.number} problem={problem} outcome={outcome} actions={actions} />}
    </>
  );
}

function Details({ problem, outcome, actions }: Pick<Props, "problem" | "actions"> & { outcome: Outcome }): VNode {
  if (outcome.message !== null) {
    return (
      <pre class="details compiler" tabIndex={0}>
        {outcome.message}
      </pre>
    );
  }
  if (outcome.growth !== null) {
    return <GrowthView {...outcome.growth} />;
  }
  return <Cases problem={problem} outcome={outcome} actions={actions} />;
}

function Waiting({ phase, action, cases, inputsPassed }: Attempt): VNode | null {
  if (phase !== "running") {
    return phase === "cancelled" ? <strong>Cancelled</strong> : null;
  }
  let words = "Building and running…";
  if (action === "stress") {
    words = inputsPassed > 0 ? `${counted(inputsPassed, "random input")} passed…` : "Trying random inputs…";
  } else if (action === "profile") {
    words = "Counting steps on growing inputs…";
  } else if (cases.judged > 0) {
    words = `${cases.judged} of ${cases.total} cases judged${cases.failed > 0 ? `, ${cases.failed} failed` : ""}…`;
  }
  return (
    <>
      <span class="spinner" /> {words}
    </>
  );
}

function Headline({ attempt: { action, hasOwnInput }, outcome }: { attempt: Attempt; outcome: Outcome }): VNode {
  const { verdict, passed, total, usage, reference, growth } = outcome;
  if (growth !== null) {
    const meets = growth.profile.meets_goal;
    if (meets === null) {
      return <span class="verdict">Growth</span>;
    }
    return <span class={`verdict ${meets ? "good" : "bad"}`}>{meets ? "✓ Meets the goal" : "✗ Misses the goal"}</span>;
  }
  const facts: string[] = [];
  if (hasOwnInput) {
    facts.push("on your input");
  } else if (action === "stress") {
    facts.push("under stress");
  } else if (verdict !== "compile-error") {
    facts.push(`${passed} of ${counted(total, action === "submit" ? "case" : "visible case")} passed`);
  }
  if (verdict === "accepted" && action !== "stress") {
    facts.push(usage);
    if (reference !== null) {
      facts.push(`reference in ${LANGUAGE_NAMES[reference.language]}: ${reference.usage}`);
    }
  }
  // Only a submission is accepted. Anything else has only found no fault.
  const hasOnlyPassed = verdict === "accepted" && action !== "submit";
  return (
    <>
      {hasOnlyPassed ? <span class="verdict good">✓ Passed</span> : <VerdictLabel verdict={verdict} />}{" "}
      <span class="faint">{facts.join(" · ")}</span>
    </>
  );
}

function NextProblem({ problem, list }: Pick<Props, "problem" | "list">): VNode | null {
  const { result } = useQuery("problems", { filter: { list: list ?? undefined } });
  const next = result?.next.find((row) => row.id !== problem);
  return next ? <a href={problemLink(next.id, list)}>Next: {titleOf(next)} →</a> : null;
}
