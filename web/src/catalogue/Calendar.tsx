import type { VNode } from "preact";
import { counted } from "../common/words";

const WEEKS = 26;
/** The side of a day's square, with the gap to the next. */
const STEP = 11;
const MONTHS_HEIGHT = 14;

/** A square for each day, a column for each week. A busier day has a larger mark. */
export function Calendar({ times }: { times: number[] }): VNode {
  const counts = new Map<string, number>();
  for (const time of times) {
    const day = new Date(time * 1000).toDateString();
    counts.set(day, (counts.get(day) ?? 0) + 1);
  }
  const days = daysShown().map((date) => ({ date, count: counts.get(date.toDateString()) ?? 0 }));
  const total = days.reduce((sum, day) => sum + day.count, 0);
  const streak = streakOf(days.map((day) => day.count));
  const summary = `${counted(total, "submission")} in ${WEEKS} weeks${streak > 1 ? `, ${streak} days in a row` : ""}`;
  return (
    <section class="card calendar">
      <h2>Activity</h2>
      <svg viewBox={`0 0 ${WEEKS * STEP} ${7 * STEP + MONTHS_HEIGHT}`} role="img" aria-label={summary}>
        {days.map((day, index) => (
          <Day key={index} {...day} week={Math.floor(index / 7)} weekday={index % 7} />
        ))}
      </svg>
      <p class="faint">{summary}</p>
    </section>
  );
}

function Day({ date, count, week, weekday }: { date: Date; count: number; week: number; weekday: number }): VNode {
  const side = STEP - 2;
  const mark = Math.min(side, 4 + count);
  const inset = (side - mark) / 2;
  const opensMonth = weekday === 0 && date.getDate() <= 7 && week < WEEKS - 1;
  return (
    <g transform={`translate(${week * STEP} ${weekday * STEP + MONTHS_HEIGHT})`}>
      <title>{`${date.toDateString()}: ${counted(count, "submission")}`}</title>
      {opensMonth && <text y={-5}>{date.toDateString().slice(4, 7)}</text>}
      <rect width={side} height={side} rx={2} />
      {count > 0 && <rect class="active" x={inset} y={inset} width={mark} height={mark} rx={2} />}
    </g>
  );
}

/** From a Monday to today. */
function daysShown(): Date[] {
  const today = new Date();
  const length = 7 * (WEEKS - 1) + ((today.getDay() + 6) % 7) + 1;
  const dayOf = (index: number): Date =>
    new Date(today.getFullYear(), today.getMonth(), today.getDate() - (length - 1 - index));
  return Array.from({ length }, (_, index) => dayOf(index));
}

/** Today is not over, so it breaks no streak. */
function streakOf(counts: number[]): number {
  const settled = counts.at(-1) === 0 ? counts.slice(0, -1) : counts;
  return settled.length - 1 - settled.lastIndexOf(0);
}
