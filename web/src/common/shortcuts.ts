// The keys of a problem's screen. Run and Submit have LeetCode's.

const MODIFIER = navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl";

export const RUN_KEYS = `${MODIFIER} '`;
export const RUN_INPUT_KEYS = `${MODIFIER} "`;
export const SUBMIT_KEYS = `${MODIFIER} Enter`;
export const CANCEL_KEYS = `${MODIFIER} .`;

export const SHORTCUTS: [keys: string, meaning: string][] = [
  [RUN_KEYS, "Run"],
  [SUBMIT_KEYS, "Submit"],
  [RUN_INPUT_KEYS, "Run your own input"],
  [CANCEL_KEYS, "Cancel"],
  [`${MODIFIER} /`, "Comment the lines out, or in"],
  [`${MODIFIER} F`, "Find and replace"],
  ["Esc, then Tab", "Leave the editor"],
  ["/", "Search the problems"],
  ["↑ ↓", "Move among problems or cases"],
];

export type Shortcut = "run" | "run-input" | "submit" | "cancel" | "save";

const BY_KEY = new Map<string, Shortcut>([
  ["'", "run"],
  ['"', "run-input"],
  ["Enter", "submit"],
  [".", "cancel"],
  ["s", "save"],
]);

export function shortcutOf(event: KeyboardEvent): Shortcut | undefined {
  // On Windows, AltGr comes as Ctrl with Alt.
  if (!(event.ctrlKey || event.metaKey) || event.altKey) {
    return undefined;
  }
  // On some layouts the key in the quote's place is dead or has a letter such as ä, and ⌘ may hide Shift from `key`.
  const isAscii = /^[ -~]$/.test(event.key);
  const standsForQuote = event.code === "Quote" && (event.key === "'" || !isAscii);
  if (standsForQuote) {
    return event.shiftKey ? "run-input" : "run";
  }
  return BY_KEY.get(event.key);
}
