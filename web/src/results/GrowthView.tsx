import type { VNode } from "preact";
import type { Curve, Growth, Outcome } from "../api/types";
import { bigO } from "../common/words";

const [WIDTH, HEIGHT] = [330, 160];
const [LEFT, RIGHT, TOP, BOTTOM] = [46, 18, 8, 20];
const MOST_TICKS = 5;

/** How time and extra memory grow, each beside the reference's. */
export function GrowthView({ profile, goal }: NonNullable<Outcome["growth"]>): VNode {
  const time = profile.counts_steps ? "Steps" : "Nanoseconds";
  return (
    <div class="details growth" tabIndex={0}>
      <Cost name={time} yours={profile.time} reference={profile.reference?.[0]} goal={goal[0]} />
      <Cost name="Extra bytes" yours={profile.space} reference={profile.reference?.[1]} goal={goal[1]} />
    </div>
  );
}

interface CostProps {
  name: string;
  yours: Curve;
  reference?: Curve;
  goal: Growth | null;
}

/** Both axes are logarithmic, so that a steeper line is a worse class. */
function Cost({ name, yours, reference, goal }: CostProps): VNode | null {
  if (yours.points.length === 0) {
    return null;
  }
  const all = [...yours.points, ...(reference?.points ?? [])];
  const x = axis(
    all.map(([n]) => n),
    LEFT,
    WIDTH - RIGHT,
  );
  const y = axis(
    all.map(([, cost]) => cost),
    HEIGHT - BOTTOM,
    TOP,
  );
  const line = ({ points }: Curve): string => points.map(([n, cost]) => `${x.place(n)},${y.place(cost)}`).join(" ");
  const classOf = (curve: Curve): string => (curve.class ? bigO(curve.class) : "unclear");
  return (
    <figure>
      <figcaption>
        <strong>{name}</strong> by n{goal && `; the goal is ${bigO(goal)}`}
      </figcaption>
      <p class="legend">
        <span class="yours">yours: {classOf(yours)}</span>
        {reference && reference.points.length > 0 && <span class="reference">reference: {classOf(reference)}</span>}
      </p>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${name} by the size of the input`}>
        {y.ticks.map((tick) => (
          <g key={tick} transform={`translate(0 ${y.place(tick)})`}>
            <line x1={LEFT} x2={WIDTH - RIGHT} />
            <text x={LEFT - 6} y={4} text-anchor="end">
              {compact(tick)}
            </text>
          </g>
        ))}
        {x.ticks.map((tick) => (
          <text key={tick} x={x.place(tick)} y={HEIGHT - 4} text-anchor="middle">
            {compact(tick)}
          </text>
        ))}
        {reference && <polyline class="reference" points={line(reference)} />}
        <polyline class="yours" points={line(yours)} />
        {yours.points.map(([n, cost]) => (
          <circle key={n} cx={x.place(n)} cy={y.place(cost)} r={2.5}>
            <title>{`n = ${Math.round(n)}: ${Math.round(cost).toLocaleString("en")}`}</title>
          </circle>
        ))}
      </svg>
    </figure>
  );
}

function compact(amount: number): string {
  return amount.toLocaleString("en", { notation: "compact" });
}

/** It runs from a power of ten to a power of ten. */
function axis(values: number[], start: number, end: number): { place: (value: number) => number; ticks: number[] } {
  const power = (value: number): number => Math.log10(Math.max(value, 1));
  const least = Math.floor(power(Math.min(...values)));
  const most = Math.max(least + 1, Math.ceil(power(Math.max(...values))));
  const ticks: number[] = [];
  for (let tick = least; tick <= most; tick += Math.ceil((most - least) / MOST_TICKS)) {
    ticks.push(10 ** tick);
  }
  return { place: (value) => start + ((end - start) * (power(value) - least)) / (most - least), ticks };
}
