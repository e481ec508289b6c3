// Which of a problem's files is open. A file that is named here need not exist yet.

import type { Language, Problem, SolutionFile } from "../api/types";
import { fileName } from "../common/words";

export function starterIn(problem: Problem, language: Language): Problem["starters"][number] | undefined {
  return problem.starters.find((starter) => starter.language === language);
}

export function fileNamed(problem: Problem, name: string, language: Language): SolutionFile {
  return { path: `${problem.folder}/${name}.${starterIn(problem, language)?.extension}`, language };
}

/** For a review or an interview, the earlier solutions are left out. */
export function offeredFiles(problem: Problem): SolutionFile[] {
  return problem.files.filter((file) => !problem.is_fresh || fileName(file.path).startsWith(`${problem.name}.`));
}

/** The one saved last in that language, or else a new one. */
export function fileIn(problem: Problem, language: Language): SolutionFile {
  const latest = offeredFiles(problem).find((file) => file.language === language);
  return latest ?? fileNamed(problem, problem.name, language);
}

/** The file that the address names, or else the one saved last. */
export function chosenFile(problem: Problem, path: string | null): SolutionFile {
  const existing = problem.files.find((file) => file.path === path);
  const starter = problem.starters.find(({ extension }) => path?.endsWith(`.${extension}`));
  if (existing) {
    return existing;
  }
  if (path !== null && starter) {
    return { path, language: starter.language };
  }
  return offeredFiles(problem)[0] ?? fileIn(problem, problem.language);
}
