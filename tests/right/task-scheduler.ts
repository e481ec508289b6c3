function leastInterval(tasks: string[], n: number): number {
    const counts: number[] = Object.values(_.countBy(tasks));
    const top = Math.max(...counts);
    return Math.max(tasks.length, (top - 1) * (n + 1) + counts.filter(c => c === top).length);
};
