/**
 * // Definition for an Interval.
 * class Interval {
 *     start: number;
 *     end: number;
 *     constructor(start: number, end: number) {
 *         this.start = start;
 *         this.end = end;
 *     }
 * }
 */

function employeeFreeTime(schedule: Interval[][]): Interval[] {
    const all = schedule.flat().sort((a, b) => a.start - b.start);
    const res: Interval[] = [];
    let last = all[0].end;
    for (const { start, end } of all) {
        if (start > last) res.push(new Interval(last, start));
        last = Math.max(last, end);
    }
    return res;
};
