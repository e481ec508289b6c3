// What the judge sends and takes. `report/page` and `commands/serve` in the command line's crate have the same shapes.

export type Difficulty = "easy" | "medium" | "hard";
export type Status = "failed" | "due" | "started" | "new" | "solved";
export type Language = "rust" | "python" | "cpp" | "javascript" | "typescript" | "java" | "go";
export type Growth = "1" | "log n" | "sqrt n" | "n" | "n log n" | "n^2" | "n^3" | "exponential";
export type Verdict =
  | "accepted"
  | "wrong-answer"
  | "runtime-error"
  | "time-limit"
  | "memory-limit"
  | "output-limit"
  | "compile-error"
  | "skipped"
  | "missing"
  | "unchecked";

/** A row and a column. */
export type Cell = [number, number];
export type Span = [style: string, text: string];

export interface Branch {
  label: string;
  differs: boolean;
  left: Branch | null;
  right: Branch | null;
}

export interface BoardPicture {
  kind: "board";
  top: number;
  left: number;
  cells: string[][];
  wrong: Cell[];
}

export interface ListPicture {
  kind: "list";
  first: number;
  values: string[];
  length: number;
  /** What follows the last node, if that leads into a cycle or a shared tail. */
  then: string | null;
  wrong: number | null;
}

export interface CallsPicture {
  kind: "calls";
  calls: { index: number; call: string; result: string | null }[];
  total: number;
  wrong: number | null;
}

export type Picture =
  | { kind: "text"; spans: Span[] }
  | { kind: "lines"; lines: Span[][] }
  | { kind: "tree"; root: Branch | null }
  | BoardPicture
  | ListPicture
  | CallsPicture;

export interface Figure {
  title: string;
  caption: string | null;
  picture: Picture;
}

export interface Heading {
  id: string;
  number: number | null;
  title: string;
  difficulty: Difficulty | null;
}

export interface Row extends Heading {
  topic: string;
  status: Status;
}

export interface Tally {
  solved: number;
  total: number;
}

export interface Overview {
  all: Tally;
  due: number;
  lists: [name: string, tally: Tally][];
  topics: string[];
  /** When each recent submission was made. Every time is in seconds since 1970. */
  activity: number[];
}

export interface Statement extends Heading {
  markdown: string;
  examples: { input: string; rows: Figure[][]; explanation: string | null }[];
  constraints: string[];
  judging: string[];
  /** Null in a mock interview. */
  spoilers: { topics: string[]; goal: string | null; hints: string[] } | null;
}

export interface SolutionFile {
  /** From the workspace. */
  path: string;
  language: Language;
}

export interface Problem {
  statement: Statement;
  folder: string;
  notes: string;
  /** The one saved last comes first. */
  files: SolutionFile[];
  is_in_mock: boolean;
  /** For a new file, without its extension. */
  name: string;
  /** Whether it is for a review or an interview, which must not begin from a file of another name. */
  is_fresh: boolean;
  language: Language;
  starters: { language: Language; extension: string; text: string }[];
}

export interface Teaching {
  tags: string[];
  editorial: string | null;
  approaches: (SolutionFile & { text: string })[];
}

export interface Submission extends SolutionFile {
  number: number;
  time: number;
  verdict: Verdict;
  passed: number;
  total: number;
  usage: string;
  source: string;
}

export interface Case {
  name: string;
  verdict: Verdict;
  usage: string;
  message: string | null;
  line: number | null;
  by_checker: boolean;
  reason: string | null;
  printed: string;
  /** As one would type it. Null if it is too large. */
  input: string | null;
  is_stored: boolean;
  rows: Figure[][];
}

export interface Curve {
  points: [n: number, cost: number][];
  class: Growth | null;
}

export interface Profile {
  time: Curve;
  space: Curve;
  counts_steps: boolean;
  reference: [time: Curve, space: Curve] | null;
  meets_goal: boolean | null;
}

export interface Outcome {
  verdict: Verdict;
  message: string | null;
  line: number | null;
  passed: number;
  usage: string;
  reference: { language: Language; usage: string } | null;
  total: number;
  skipped: number;
  /** Those that are drawn. The smallest failure comes first. */
  cases: Case[];
  notes: string[];
  growth: { profile: Profile; goal: [time: Growth | null, space: Growth | null] } | null;
}

/** Its cells and choices are JSON text. With no choices, a cell is typed. */
export interface EditableBoard {
  name: string;
  cells: string[][];
  choices: string[];
  rows_are_strings: boolean;
}

export interface Preview {
  named: [name: string, value: string][];
  boards: EditableBoard[];
  figures: Figure[];
}

export interface Complexity {
  time: Growth | null;
  space: Growth | null;
}

export interface MockProblem {
  problem: string;
  title: string;
  verdicts: Verdict[];
  solved_after: number | null;
  measured: Complexity;
  goal: Complexity;
}

export interface Mock {
  number: number;
  started: number;
  minutes: number;
  ended: number | null;
  problems: MockProblem[];
}

export interface State {
  folder: string;
  is_workspace: boolean;
  /** The interview that is not summed up yet. */
  mock: Mock | null;
}

export interface Contents {
  text: string;
  version: string;
}

export interface Filter {
  search?: string;
  list?: string;
  topic?: string;
  difficulty?: string;
  status?: string;
}

/** For each query, what it takes and what it gives. */
export interface Queries {
  state: [object, State];
  "make-workspace": [object, string[]];
  problems: [{ filter: Filter }, { overview: Overview; rows: Row[]; next: Row[]; warnings: string[] }];
  problem: [{ problem: string }, Problem];
  teaching: [{ problem: string }, Teaching];
  submissions: [{ problem: string }, Submission[]];
  mocks: [object, { ended: Mock[]; warnings: string[] }];
  preview: [{ problem: string; input: string }, Preview];
  violation: [{ problem: string; input: string }, string | null];
  reasons: [{ problem: string; input: string; cells: Cell[] }, (string | null)[]];
  read: [{ path: string; known: string | null }, { has_changed: boolean; contents: Contents | null }];
  /** The version is null if the file is no longer at `base`. */
  save: [{ path: string; text: string; base: string | null }, { version: string | null }];
}

export type Action = "run" | "submit" | "stress" | "profile";

export type Job =
  | { job: Action; solution: { problem: string; path: string }; input: string | null }
  | { job: "add-case"; problem: string; input: string }
  | { job: "begin-mock"; list: string | null; difficulty: string | null; minutes: number; count: number }
  | { job: "end-mock"; number: number };

export type JobEvent =
  | { event: "case-judged"; verdict: Verdict; total: number }
  | { event: "inputs-passed"; count: number }
  | { event: "judged"; outcome: Outcome }
  | { event: "late-note"; note: string }
  | { event: "case-added"; name: string; path: string }
  | { event: "mock"; mock: Mock }
  | { event: "note" | "warning" | "error"; message: string };
