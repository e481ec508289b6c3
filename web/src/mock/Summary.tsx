import type { VNode } from "preact";
import type { Complexity, Mock, MockProblem } from "../api/types";
import { VerdictLabel } from "../common/Labels";
import { problemLink } from "../common/address";
import { bigO, dateAndTime, minutesAndSeconds } from "../common/words";

export function Summary({ mock }: { mock: Mock }): VNode {
  const solved = mock.problems.filter((entry) => entry.solved_after !== null).length;
  const taken = minutesAndSeconds((mock.ended ?? mock.started) - mock.started);
  return (
    <section class="card summary">
      <h2>
        Interview {mock.number}: {solved} of {mock.problems.length} solved in {taken} of {mock.minutes}:00
        <span class="faint">{dateAndTime(mock.started)}</span>
      </h2>
      <table>
        <thead>
          <tr>
            {["Problem", "Solved after", "Attempts", "Time", "Extra space"].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {mock.problems.map((entry) => (
            <tr key={entry.problem}>
              <td>
                <a href={problemLink(entry.problem)}>{entry.title}</a>
              </td>
              <td>{entry.solved_after === null ? "not solved" : minutesAndSeconds(entry.solved_after)}</td>
              <td>
                {entry.verdicts.length === 0 && <span class="faint">none</span>}
                {entry.verdicts.map((verdict, index) => (
                  <div key={index}>
                    <VerdictLabel verdict={verdict} />
                  </div>
                ))}
              </td>
              <Cost entry={entry} cost="time" />
              <Cost entry={entry} cost="space" />
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Cost({ entry, cost }: { entry: MockProblem; cost: keyof Complexity }): VNode {
  const [measured, goal] = [entry.measured[cost], entry.goal[cost]];
  return (
    <td>
      {entry.solved_after !== null && <div>{measured ? bigO(measured) : "unknown"}</div>}
      {goal && <div class="faint">goal {bigO(goal)}</div>}
    </td>
  );
}
