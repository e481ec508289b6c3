import type { VNode } from "preact";
import type { Language } from "../api/types";
import { fileName } from "../common/words";
import { Listing } from "./Listing";
import type { SyncedFile } from "./SyncedFile";

/** Asks which side wins, when a file has changed both on disk and in the page. */
export function Conflict({
  file,
  disk,
  language,
}: {
  file: SyncedFile;
  disk: string;
  language: Language | null;
}): VNode {
  return (
    <section class="conflict" aria-label="Conflict">
      <p role="alert">
        <strong>{fileName(file.path)} changed on disk while you were typing.</strong> Neither version has been
        overwritten.
      </p>
      <div class="buttons">
        <button onClick={() => file.resolve("page")}>Keep mine, and replace the file</button>
        <button onClick={() => file.resolve("disk")}>Take the file</button>
        <span class="faint">− is on disk, + is yours</span>
      </div>
      <Listing label="The file on disk against yours" text={file.text ?? ""} before={disk} language={language} />
    </section>
  );
}
