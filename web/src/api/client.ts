// Calls the judge. A query gives one result, and a job gives events until it ends or is cancelled.

import { recall, remember } from "./storage";
import type { Job, JobEvent, Queries } from "./types";

/** The judge is not running, or went away in the middle of a job. */
class Unreachable extends Error {
  constructor() {
    super("the judge does not answer; start it again with `judge serve`");
  }
}

/** The judge is running, and this tab does not have its token. */
export class Refused extends Error {}

let token = new URLSearchParams(location.search).get("token") ?? "";
/** Where a newer token is looked for. Once the tab knows its workspace, it never follows the port to another. */
let tokenKey = "token";

/** Leaves the token for this workspace's older tabs, and for bookmarks. They have that of an earlier start. */
export function shareToken(workspace: string): void {
  tokenKey = `token ${workspace}`;
  remember(tokenKey, token);
  remember("token", token);
}

export function isLinkDown(error: unknown): boolean {
  return error instanceof Unreachable || error instanceof Refused;
}

async function post(path: string, body: object, signal?: AbortSignal): Promise<Response> {
  const tried = token;
  let response: Response;
  try {
    const address = `${path}?token=${encodeURIComponent(tried)}`;
    response = await fetch(address, { method: "POST", body: JSON.stringify(body), signal });
  } catch {
    throw new Unreachable();
  }
  if (response.status === 403) {
    const latest = recall(tokenKey);
    if (latest === null || latest === tried) {
      throw new Refused(await response.text());
    }
    token = latest;
    history.replaceState(null, "", `/?token=${encodeURIComponent(token)}${location.hash}`);
    return post(path, body, signal);
  }
  if (!response.ok) {
    throw new Error(await response.text());
  }
  return response;
}

export async function query<Name extends keyof Queries>(
  name: Name,
  request: Queries[Name][0],
): Promise<Queries[Name][1]> {
  const response = await post("/query", { query: name, ...request });
  return (await response.json()) as Queries[Name][1];
}

let lastSubmission = Promise.resolve();

/** Aborting the `signal` closes the connection, which is what cancels the job. */
export function perform(job: Job, onEvent: (event: JobEvent) => void, signal?: AbortSignal): Promise<void> {
  const ended = listen(job, onEvent, signal);
  if (job.job === "submit") {
    lastSubmission = ended.catch(() => {});
  }
  return ended;
}

/** Waits for the verdict on a submission that is under way, if there is one. */
export function submissionEnded(): Promise<void> {
  return lastSubmission;
}

async function listen(job: Job, onEvent: (event: JobEvent) => void, signal?: AbortSignal): Promise<void> {
  const response = await post("/job", job, signal);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const chunk = await reader?.read().catch(() => undefined);
    if (chunk?.value === undefined) {
      throw new Unreachable();
    }
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      // An empty line is the last.
      if (line === "") {
        return;
      }
      onEvent(JSON.parse(line) as JobEvent);
    }
  }
}

/** For a job whose only news is its result. The judge's error is thrown. */
export async function complete(job: Job): Promise<JobEvent[]> {
  const events: JobEvent[] = [];
  await perform(job, (event) => events.push(event));
  for (const event of events) {
    if (event.event === "error") {
      throw new Error(event.message);
    }
  }
  return events;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
