// Which of a problem's files is open. A file that is named here need not exist yet.

import type { Language, Problem, SolutionFile } from "../api/types";
import { fileName } from "../common/words";

const USUAL_NAME = "mine";

export function starterIn(problem: Problem, language: Language): Problem["starters"][number] | undefined {
  return problem.starters.find((starter) => starter.language === language);
}

export function fileNamed(problem: Problem, name: string, language: Language): SolutionFile {
  return { path: `${problem.folder}/${name}.${starterIn(problem, language)?.extension}`, language };
}

/** For a review or an interview, the earlier solutions are left out. */
export function offeredFiles(problem: Problem): SolutionFile[] {
  const fresh = problem.fresh_name;
  return fresh === null ? problem.files : problem.files.filter((file) => fileName(file.path).startsWith(`${fresh}.`));
}

/** The one saved last in that language, or else a new one. */
export function fileIn(problem: Problem, language: Language): SolutionFile {
  const latest = offeredFiles(problem).find((file) => file.language === language);
  return latest ?? fileNamed(problem, problem.fresh_name ?? USUAL_NAME, language);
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
