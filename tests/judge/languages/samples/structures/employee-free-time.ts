function employeeFreeTime(schedule: Interval[][]): Interval[] {
  const shifts = schedule.flat().sort((a, b) => a.start - b.start);
  const free: Interval[] = [];
  let busyUntil = shifts[0].end;
  for (const { start, end } of shifts) {
    if (start > busyUntil) free.push(new Interval(busyUntil, start));
    busyUntil = Math.max(busyUntil, end);
  }
  return free;
}
