import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Problem, State } from "../api/types";
import { useQuery } from "../api/useQuery";
import { Notice } from "../common/Labels";
import { Split } from "../common/Split";
import { setOptions } from "../common/address";
import { useTitle } from "../common/hooks";
import { titleOf } from "../common/words";
import { useFile } from "../editor/useFile";
import { useJudging } from "../results/useJudging";
import { Reading } from "./Reading";
import { Workbench } from "./Workbench";
import { chosenFile, starterIn } from "./files";

interface Props {
  id: string;
  options: URLSearchParams;
  state: State;
}

export function ProblemScreen({ id, options, state }: Props): VNode | null {
  // The problem is read again when its files come or go, and when an interview begins or ends.
  const [fileChanges, setFileChanges] = useState(0);
  const revision = `${fileChanges} ${state.mock?.number}`;
  const { result, error } = useQuery("problem", { problem: id }, revision);
  useTitle(result ? titleOf(result.statement) : id);
  if (result !== null) {
    return (
      <OpenProblem
        problem={result}
        options={options}
        state={state}
        onFilesChanged={() => setFileChanges((count) => count + 1)}
      />
    );
  }
  return error === null ? null : (
    <main class="narrow-screen">
      <Notice kind="error" text={error} />
      <a href="#/">Back to the problems</a>
    </main>
  );
}

interface OpenProps extends Omit<Props, "id"> {
  problem: Problem;
  onFilesChanged: () => void;
}

function OpenProblem({ problem, options, state, onFilesChanged }: OpenProps): VNode {
  // A link to the problem that is open names no file, and must not change it.
  const openPath = useRef<string | null>(null);
  const solution = chosenFile(problem, options.get("file") ?? openPath.current);
  openPath.current = solution.path;
  // The address holds the file, so that neither a reload nor a save elsewhere takes the learner to another.
  useLayoutEffect(() => {
    if (options.get("file") !== solution.path) {
      setOptions({ file: solution.path });
    }
  }, [solution.path, options]);
  const file = useFile(state.folder, solution.path, starterIn(problem, solution.language)?.text ?? "");
  useEffect(() => {
    const isListed = problem.files.some(({ path }) => path === file.path);
    if (file.text !== null && isListed !== file.isOnDisk) {
      onFilesChanged();
    }
  }, [file, file.isOnDisk]);
  const judging = useJudging(problem.statement.id, file);

  const shared = { problem, file, language: solution.language };
  return (
    <main class="problem-screen">
      <Split label="Width of the statement" direction="row" usual={40}>
        <Reading {...shared} workspace={state.folder} tab={options.get("tab")} revision={judging.submissions} />
        <Workbench {...shared} judging={judging} list={options.get("list")} />
      </Split>
    </main>
  );
}
