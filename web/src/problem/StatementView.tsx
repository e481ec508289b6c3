import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Statement } from "../api/types";
import { DifficultyLabel } from "../common/Labels";
import { Markdown } from "../common/Markdown";
import { setOptions } from "../common/address";
import { titleOf } from "../common/words";
import { Figures } from "../pictures/Figures";

export function StatementView({ statement }: { statement: Statement }): VNode {
  const { spoilers } = statement;
  return (
    <article class="statement">
      <h1>{titleOf(statement)}</h1>
      <p class="chips">
        <DifficultyLabel difficulty={statement.difficulty} />
        {spoilers?.topics.map((topic) => (
          <a key={topic} href={`#/?topic=${encodeURIComponent(topic)}`}>
            {topic}
          </a>
        ))}
      </p>
      <Markdown text={statement.markdown} />
      {statement.examples.map(({ rows, explanation }, index) => (
        <section key={index}>
          <h2>Example {index + 1}</h2>
          <div class="example">
            {rows.map((figures, row) => (
              <Figures key={row} figures={figures} />
            ))}
            {explanation !== null && <Markdown text={explanation} />}
          </div>
        </section>
      ))}
      <Facts heading="Constraints" lines={statement.constraints.map((line) => line.replaceAll(" <= ", " ≤ "))} isCode />
      <Facts heading="Judging" lines={statement.judging} />
      <Facts heading="Goal" lines={spoilers?.goal ? [spoilers.goal] : []} />
      {spoilers && spoilers.hints.length > 0 && <Hints hints={spoilers.hints} />}
    </article>
  );
}

function Facts({ heading, lines, isCode }: { heading: string; lines: string[]; isCode?: boolean }): VNode | null {
  if (lines.length === 0) {
    return null;
  }
  return (
    <section>
      <h2>{heading}</h2>
      <ul class={isCode ? "facts mono" : "facts"}>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

function Hints({ hints }: { hints: string[] }): VNode {
  const [shown, setShown] = useState(0);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (shown > 0) {
      button.current?.scrollIntoView({ block: "nearest" });
    }
  }, [shown]);
  const hasMore = shown < hints.length;
  return (
    <section>
      <h2>Hints</h2>
      <ol class="hints" aria-live="polite">
        {hints.slice(0, shown).map((hint, index) => (
          <li key={index}>
            <Markdown text={hint} />
          </li>
        ))}
      </ol>
      <button ref={button} onClick={() => (hasMore ? setShown(shown + 1) : setOptions({ tab: "editorial" }))}>
        {hasMore ? `Show hint ${shown + 1} of ${hints.length}` : "Open the editorial"}
      </button>
    </section>
  );
}
