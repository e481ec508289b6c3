// The theme is the system's until the learner chooses one.

import { recall, remember } from "../api/storage";

export function applyTheme(): void {
  document.documentElement.style.colorScheme = recall("theme") ?? "";
}

export function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const shown = document.documentElement.style.colorScheme || system;
  const wanted = shown === "dark" ? "light" : "dark";
  remember("theme", wanted === system ? null : wanted);
  document.documentElement.style.colorScheme = wanted === system ? "" : wanted;
}
