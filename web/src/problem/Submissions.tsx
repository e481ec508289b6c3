import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Language, Submission } from "../api/types";
import { useQuery } from "../api/useQuery";
import { Notice, VerdictLabel } from "../common/Labels";
import { dateAndTime, fileName } from "../common/words";
import { Listing } from "../editor/Listing";
import type { SyncedFile } from "../editor/SyncedFile";

interface Props {
  id: string;
  file: SyncedFile;
  language: Language;
  revision: number;
}

export function Submissions({ id, file, language, revision }: Props): VNode {
  const { result, error } = useQuery("submissions", { problem: id }, revision);
  const [open, setOpen] = useState<number | null>(null);
  if (result === null) {
    return <Notice kind="error" text={error} />;
  }
  if (result.length === 0) {
    return <p class="empty">You have not submitted a solution to this problem yet.</p>;
  }
  return (
    <ol>
      {result.map((submission) => {
        const { number, verdict, passed, total, path, usage, time } = submission;
        return (
          <li key={number}>
            <button aria-expanded={number === open} onClick={() => setOpen(number === open ? null : number)}>
              <VerdictLabel verdict={verdict} />
              <span class="faint">{dateAndTime(time)}</span>
              <span class="faint">
                {fileName(path)} · {passed} of {total} cases
              </span>
              <span class="faint">{verdict !== "compile-error" && usage}</span>
            </button>
            {number === open && <Source submission={submission} file={file} language={language} />}
          </li>
        );
      })}
    </ol>
  );
}

/** A diff against the present code, if that is in the same language and differs. */
function Source({ submission, file, language }: { submission: Submission } & Pick<Props, "file" | "language">): VNode {
  const [wantsDiff, setWantsDiff] = useState(true);
  const source = submission.source.replaceAll("\r\n", "\n");
  const present = file.text ?? "";
  const isComparable = submission.language === language && source !== present;
  const label = `Submission ${submission.number}`;
  return (
    <div class="source">
      <div class="buttons">
        {source === present && <span class="faint">This is the code in the editor.</span>}
        {isComparable && (
          <>
            <button onClick={() => file.replace(source)} title="Undo in the editor brings your present code back">
              Put it in the editor
            </button>
            <label>
              <input type="checkbox" checked={wantsDiff} onChange={() => setWantsDiff(!wantsDiff)} /> Compare: − then, +
              now
            </label>
          </>
        )}
      </div>
      {isComparable && wantsDiff ? (
        <Listing label={`${label} against the editor`} text={present} before={source} language={language} />
      ) : (
        <Listing label={label} text={source} language={submission.language} />
      )}
    </div>
  );
}
