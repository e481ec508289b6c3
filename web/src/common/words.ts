// How the page words the judge's data.

import type { Growth, Heading, Language, Verdict } from "../api/types";

export const LANGUAGE_NAMES: Record<Language, string> = {
  rust: "Rust",
  python: "Python",
  cpp: "C++",
  javascript: "JavaScript",
  typescript: "TypeScript",
  java: "Java",
  go: "Go",
};

const LIST_NAMES = new Map([
  ["blind75", "Blind 75"],
  ["boards", "Boards"],
  ["grind75", "Grind 75"],
  ["grind169", "Grind 169"],
  ["leetcode75", "LeetCode 75"],
  ["neetcode150", "NeetCode 150"],
  ["neetcode250", "NeetCode 250"],
  ["top-interview-150", "Top Interview 150"],
]);

export function listName(list: string): string {
  return LIST_NAMES.get(list) ?? list;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function verdictName(verdict: Verdict): string {
  const name = capitalised(verdict.replace("-", " "));
  return verdict.endsWith("-limit") ? `${name} exceeded` : name;
}

export function titleOf({ number, title }: Heading): string {
  return number === null ? title : `${number}. ${title}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function bigO(growth: Growth): string {
  return growth === "exponential" ? growth : `O(${growth.replace("^2", "²").replace("^3", "³").replace("sqrt ", "√")})`;
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function minutesAndSeconds(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function dateAndTime(seconds: number): string {
  return new Date(seconds * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
