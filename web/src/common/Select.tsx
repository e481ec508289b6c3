import type { VNode } from "preact";
import { capitalised } from "./words";

export type Choice = [value: string, title: string];

export const DIFFICULTIES: Choice[] = ["easy", "medium", "hard"].map((level) => [level, capitalised(level)]);

interface Props {
  label: string;
  /** The title of the empty value, if that is a choice. */
  any?: string;
  choices: Choice[];
  value: string;
  onChoose: (value: string) => void;
}

export function Select({ label, any, choices, value, onChoose }: Props): VNode {
  const all: Choice[] = any === undefined ? choices : [["", any], ...choices];
  return (
    <select aria-label={label} value={value} onChange={(event) => onChoose(event.currentTarget.value)}>
      {all.map(([choice, title]) => (
        <option key={choice} value={choice}>
          {title}
        </option>
      ))}
    </select>
  );
}
