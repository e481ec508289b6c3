import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { complete, submissionEnded } from "../api/client";
import type { Mock } from "../api/types";
import { Notice } from "../common/Labels";
import { problemLink } from "../common/address";
import { useTask } from "../common/hooks";
import { minutesAndSeconds } from "../common/words";

const HURRY_SECONDS = 300;

interface Props {
  mock: Mock | null;
  openProblem?: string;
  showsSummaries: boolean;
  isConnected: boolean;
  onEnded: () => Promise<void>;
}

/** The clock and the problems of an interview, on every screen. It ends the interview when that is over. */
export function MockBar({ mock, openProblem, showsSummaries, isConnected, onEnded }: Props): VNode | null {
  const now = useClock(mock !== null);
  const ending = useTask();
  // Why the interview ended by itself. The learner stays where they are, and may still be reading a verdict.
  const [farewell, setFarewell] = useState<string | null>(null);

  const secondsLeft = mock === null ? 0 : mock.started + mock.minutes * 60 - now;
  const isAllSolved = mock?.problems.every((entry) => entry.solved_after !== null) ?? false;
  const isOver = mock !== null && (isAllSolved || secondsLeft <= 0);
  const end = async ({ number }: Mock): Promise<void> => {
    await submissionEnded();
    await complete({ job: "end-mock", number });
    await onEnded();
  };
  useEffect(() => {
    if (isOver && isConnected) {
      setFarewell(isAllSolved ? "You have solved every problem." : "Time is up.");
      ending.start(() => end(mock));
    }
  }, [isOver, isConnected, mock?.number]);
  const isFarewellStale = showsSummaries || (mock !== null && !isOver);
  useEffect(() => {
    if (isFarewellStale) {
      setFarewell(null);
    }
  }, [isFarewellStale, farewell]);

  if (mock === null) {
    return farewell === null ? null : (
      <p class="banner mock-bar" role="alert">
        <strong>{farewell}</strong>
        <a href="#/mock">See the summary of the interview</a>
        <button class="quiet" onClick={() => setFarewell(null)}>
          Dismiss
        </button>
      </p>
    );
  }
  const endNow = async (): Promise<void> => {
    await end(mock);
    location.hash = "#/mock";
  };
  return (
    <section class="banner mock-bar" aria-label="Mock interview">
      <strong role="timer" class={secondsLeft < HURRY_SECONDS ? "bad" : ""}>
        {minutesAndSeconds(Math.ceil(secondsLeft))} left
      </strong>
      {mock.problems.map(({ problem, title, solved_after }) => (
        <a key={problem} href={problemLink(problem)} aria-current={problem === openProblem ? "page" : undefined}>
          {solved_after === null ? "○" : "✓"} {title}
        </a>
      ))}
      <Notice kind="error" text={ending.error} />
      <button disabled={ending.isBusy} onClick={() => confirm("End the interview now?") && ending.start(endNow)}>
        {ending.isBusy ? "Measuring your solutions…" : "End the interview"}
      </button>
    </section>
  );
}

/** The time in seconds since 1970. */
function useClock(isRunning: boolean): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = isRunning ? setInterval(() => setTicks((ticks) => ticks + 1), 250) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  return Date.now() / 1000;
}
