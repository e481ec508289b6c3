// A file of the workspace, kept the same in the page and on disk.
//
// Typing is saved after a pause, and the disk is looked at twice a second. Whichever side changed alone wins. If both
// changed, neither is touched until the learner chooses. What is not saved yet is also kept in the browser, as a draft,
// so that it outlives the tab and the judge.

import { query } from "../api/client";
import { recall, remember } from "../api/storage";
import type { Contents } from "../api/types";

const PAUSE_MS = 300;
const POLL_MS = 500;

interface Draft {
  text: string;
  /** The version that it began from. */
  base: string | null;
}

export class SyncedFile {
  /** What the editor holds. Null until the file has been read. */
  text: string | null = null;
  /** What is on disk, if that and the editor have both changed. */
  conflict: Contents | null = null;
  /** Why it could not be read or saved. It is tried again at each look. */
  error: Error | null = null;
  /** Whether it was on disk, and has been deleted or renamed since. */
  isGone = false;
  /** Hears of every change to the above. */
  onChange: () => void = () => {};
  /** Must put the text in the editor at once, before another key can be pressed. */
  onReplace: (text: string) => void = () => {};

  /** What both sides last agreed on. The version is null while there is no file, and the text if it is not known. */
  private agreed: { text: string | null; version: string | null };
  private readonly draftKey: string;
  /** The draft that this tab stored or took up. Any other belongs to another tab. */
  private ownDraft: string | null = null;
  /** One call at a time, so that a look never mistakes this page's own save for a change. */
  private queue: Promise<void> = Promise.resolve();
  private pause: number | undefined;

  /** `starter` stands in for a file that is not there. That is written only once it is edited or run. */
  constructor(
    workspace: string,
    readonly path: string,
    starter: string,
  ) {
    this.agreed = { text: starter, version: null };
    this.draftKey = `draft ${workspace}/${path}`;
  }

  get isUnsaved(): boolean {
    return this.text !== null && this.text !== this.agreed.text;
  }

  get isOnDisk(): boolean {
    return this.agreed.version !== null;
  }

  /** Gives the function that closes it. */
  open(): () => void {
    let isOpen = true;
    const keepLooking = async (): Promise<void> => {
      while (isOpen) {
        await this.inTurn(() => this.look());
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    };
    const beforeLeaving = (event: Event): void => {
      if (this.isUnsaved) {
        this.keepDraft();
        void this.save();
        event.preventDefault();
      }
    };
    void keepLooking();
    addEventListener("beforeunload", beforeLeaving);
    return () => {
      isOpen = false;
      removeEventListener("beforeunload", beforeLeaving);
      this.keepDraft();
      void this.save();
    };
  }

  edited(text: string): void {
    this.text = text;
    this.keepDraft();
    clearTimeout(this.pause);
    this.pause = setTimeout(() => void this.save(), PAUSE_MS);
    this.onChange();
  }

  /** An edit that is not typed, such as going back to an earlier submission. */
  replace(text: string): void {
    this.onReplace(text);
    this.edited(text);
  }

  save(): Promise<void> {
    clearTimeout(this.pause);
    this.pause = undefined;
    return this.inTurn(() => (this.isUnsaved ? this.write() : Promise.resolve()));
  }

  /** Makes sure that the judge will read the very text that the editor shows. It throws if that cannot be. */
  async settle(): Promise<void> {
    await this.inTurn(async () => {
      if (!this.isUnsaved) {
        await this.look();
      }
      if (this.isUnsaved || !this.isOnDisk) {
        await this.write();
      }
    });
    if (this.conflict !== null) {
      throw new Error("the file has changed on disk too; choose a version above the editor first");
    }
    if (this.error !== null) {
      throw this.error;
    }
  }

  resolve(winner: "page" | "disk"): void {
    const disk = this.conflict;
    if (disk === null) {
      return;
    }
    this.agree(disk);
    if (winner === "disk") {
      this.replace(disk.text);
    }
    void this.save();
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(async () => {
      try {
        await work();
        this.error = null;
      } catch (error) {
        this.error = error as Error;
      }
      this.onChange();
    });
    return this.queue;
  }

  private async look(): Promise<void> {
    await this.read();
    // A save that failed, or a draft from an earlier visit.
    if (this.isUnsaved && this.pause === undefined) {
      await this.write();
    }
  }

  private async read(): Promise<void> {
    const known = (this.conflict ?? this.agreed).version;
    const { has_changed, contents } = await query("read", { path: this.path, known });
    if (this.text === null) {
      this.begin(contents);
    } else if (has_changed) {
      this.diskChanged(contents);
    }
  }

  private begin(contents: Contents | null): void {
    this.ownDraft = recall(this.draftKey);
    const draft = JSON.parse(this.ownDraft ?? "null") as Draft | null;
    if (draft !== null && contents !== null && draft.base !== contents.version && draft.text !== contents.text) {
      this.text = draft.text;
      this.agreed = { text: null, version: draft.base };
      this.conflict = contents;
      return;
    }
    this.text = draft?.text ?? contents?.text ?? this.agreed.text;
    this.agree(contents ?? this.agreed);
  }

  private diskChanged(contents: Contents | null): void {
    if (contents === null) {
      // The text stays in the editor, and the next edit writes it again.
      this.agree({ text: this.agreed.text, version: null });
      this.isGone = true;
    } else if (contents.text === this.text || contents.text === this.agreed.text) {
      this.agree(contents);
    } else if (this.isUnsaved) {
      this.conflict = contents;
    } else {
      this.text = contents.text;
      this.agree(contents);
      this.onReplace(contents.text);
    }
  }

  private async write(): Promise<void> {
    const text = this.text;
    if (text === null || this.conflict !== null) {
      return;
    }
    const { version } = await query("save", { path: this.path, text, base: this.agreed.version });
    if (version !== null) {
      this.agree({ text, version });
      return;
    }
    await this.read();
    // The file was only deleted, or saved again with the same text.
    if (this.isUnsaved) {
      await this.write();
    }
  }

  private agree(agreed: SyncedFile["agreed"]): void {
    this.agreed = agreed;
    this.conflict = null;
    this.isGone = false;
    this.keepDraft();
  }

  private keepDraft(): void {
    if (this.text !== null && this.isUnsaved) {
      this.ownDraft = JSON.stringify({ text: this.text, base: this.agreed.version } satisfies Draft);
      remember(this.draftKey, this.ownDraft);
    } else if (recall(this.draftKey) === this.ownDraft) {
      remember(this.draftKey, null);
    }
  }
}
