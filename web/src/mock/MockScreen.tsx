import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { complete } from "../api/client";
import type { Mock } from "../api/types";
import { useQuery } from "../api/useQuery";
import { Notice } from "../common/Labels";
import { type Choice, DIFFICULTIES, Select } from "../common/Select";
import { problemLink } from "../common/address";
import { useTask, useTitle } from "../common/hooks";
import { listName } from "../common/words";
import { Summary } from "./Summary";

interface Props {
  current: Mock | null;
  onBegun: () => Promise<void>;
}

export function MockScreen({ current, onBegun }: Props): VNode {
  useTitle("Mock interview");
  const { result, error } = useQuery("mocks", {}, current?.number);
  return (
    <main class="narrow-screen">
      <section class="card">
        <h1>Mock interview</h1>
        {current === null ? (
          <Setup onBegun={onBegun} />
        ) : (
          <p>An interview is under way. Its problems and its clock are in the bar above.</p>
        )}
      </section>
      <Notice kind="error" text={error} />
      {result?.warnings.map((warning) => (
        <Notice key={warning} kind="warning" text={warning} />
      ))}
      {result?.ended.toReversed().map((mock) => (
        <Summary key={mock.number} mock={mock} />
      ))}
    </main>
  );
}

function Setup({ onBegun }: Pick<Props, "onBegun">): VNode {
  const overview = useQuery("problems", { filter: {} }).result?.overview;
  const lists = (overview?.lists ?? []).map(([list]): Choice => [list, listName(list)]);
  const [list, setList] = useState("");
  const [difficulty, setDifficulty] = useState("");
  const task = useTask();

  const begin = async (form: FormData): Promise<void> => {
    const [minutes, count] = [Number(form.get("minutes")), Number(form.get("count"))];
    const job = { job: "begin-mock", list: list || null, difficulty: difficulty || null, minutes, count } as const;
    const first = (await complete(job)).find((event) => event.event === "mock")?.mock.problems[0];
    if (first) {
      location.hash = problemLink(first.problem);
    }
    await onBegun();
  };
  return (
    <>
      <p>
        You get problems that you have not solved, drawn at random, and one clock for all of them. Topics, hints, goals
        and editorials stay hidden until the end.
      </p>
      <form
        class="mock-setup"
        onSubmit={(event) => {
          event.preventDefault();
          const form = new FormData(event.currentTarget);
          task.start(() => begin(form));
        }}
      >
        <label>
          List
          <Select label="List" any="All problems" choices={lists} value={list} onChoose={setList} />
        </label>
        <label>
          Difficulty
          <Select label="Difficulty" any="Any" choices={DIFFICULTIES} value={difficulty} onChoose={setDifficulty} />
        </label>
        <label>
          Problems
          <input name="count" type="number" required min={1} max={20} defaultValue="2" />
        </label>
        <label>
          Minutes
          <input name="minutes" type="number" required min={1} max={1440} defaultValue="45" />
        </label>
        <button class="primary" disabled={task.isBusy}>
          Start the clock
        </button>
      </form>
      <Notice kind="error" text={task.error} />
    </>
  );
}
