var employeeFreeTime = function (schedule) {
  const shifts = schedule.flat().sort((a, b) => a.start - b.start);
  const free = [];
  let busyUntil = shifts[0].end;
  for (const { start, end } of shifts) {
    if (start > busyUntil) free.push({ start: busyUntil, end: start });
    busyUntil = Math.max(busyUntil, end);
  }
  return free;
};
