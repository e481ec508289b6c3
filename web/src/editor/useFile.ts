import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { SyncedFile } from "./SyncedFile";

/** Keeps a file open, and draws the component again when there is news of it. */
export function useFile(workspace: string, path: string, starter: string): SyncedFile {
  const file = useMemo(() => new SyncedFile(workspace, path, starter), [workspace, path]);
  const [, setNews] = useState("");
  useLayoutEffect(() => {
    // Most looks and most keystrokes change nothing that is drawn outside the editor.
    file.onChange = () => {
      const { text, isUnsaved, isOnDisk, conflict, error } = file;
      const shownText = isUnsaved && conflict === null ? null : text;
      setNews(JSON.stringify([path, isUnsaved, shownText, isOnDisk, conflict?.version, error?.message]));
    };
    return file.open();
  }, [file]);
  return file;
}
