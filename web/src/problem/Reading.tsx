import type { VNode } from "preact";
import type { Language, Problem } from "../api/types";
import { Tabs } from "../common/Tabs";
import { setOptions } from "../common/address";
import { capitalised } from "../common/words";
import { Editor, SaveState } from "../editor/Editor";
import type { SyncedFile } from "../editor/SyncedFile";
import { useFile } from "../editor/useFile";
import { StatementView } from "./StatementView";
import { Submissions } from "./Submissions";
import { Editorial, References } from "./Teaching";

const ALL_TABS = ["statement", "editorial", "references", "submissions", "notes"];
/** Notes and earlier submissions would give as much away as the editorial. */
const MOCK_TABS = ["statement"];

interface Props {
  problem: Problem;
  workspace: string;
  file: SyncedFile;
  language: Language;
  tab: string | null;
  /** Changes with each submission. */
  revision: number;
}

/** The left half of a problem's screen. */
export function Reading({ problem, workspace, file, language, tab, revision }: Props): VNode {
  const { statement } = problem;
  const tabs = problem.is_in_mock ? MOCK_TABS : ALL_TABS;
  const chosen = tabs.find((name) => name === tab) ?? "statement";
  return (
    <section class="card pane" aria-label="The problem">
      <div class="pane-bar">
        <Tabs
          label="About the problem"
          tabs={tabs.map((name) => [name, capitalised(name)])}
          chosen={chosen}
          onChoose={(name) => setOptions({ tab: name === "statement" ? "" : name })}
        />
      </div>
      {/* The statement stays, so that it keeps its place and its open hints. */}
      <div class="panel" role="tabpanel" aria-label="Statement" tabIndex={0} hidden={chosen !== "statement"}>
        <StatementView statement={statement} />
      </div>
      {chosen !== "statement" && (
        <div key={chosen} class={`panel ${chosen}`} role="tabpanel" aria-label={capitalised(chosen)} tabIndex={0}>
          {chosen === "editorial" && <Editorial id={statement.id} />}
          {chosen === "references" && <References id={statement.id} language={language} />}
          {chosen === "submissions" && (
            <Submissions id={statement.id} file={file} language={language} revision={revision} />
          )}
          {chosen === "notes" && <Notes workspace={workspace} path={problem.notes} />}
        </div>
      )}
    </section>
  );
}

function Notes({ workspace, path }: { workspace: string; path: string }): VNode {
  const file = useFile(workspace, path, "");
  return (
    <>
      <p class="file-line">
        <code>{path}</code> <SaveState file={file} />
      </p>
      <Editor file={file} label="Your notes" language={null} />
    </>
  );
}
