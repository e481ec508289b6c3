// Mistake: The start is taken from the run with the largest surplus, without letting the run wrap round the circle.
// Breaks on: It fails on a best run that crosses the end of the list.
var canCompleteCircuit = function (gas, cost) {
    let total = 0;
    let run = 0;
    let runStart = 0;
    let best = -1;
    let answer = 0;
    for (let i = 0; i < gas.length; i++) {
        const gain = gas[i] - cost[i];
        total += gain;
        run += gain;
        if (run > best) {
            best = run;
            answer = runStart;
        }
        if (run < 0) {
            run = 0;
            runStart = i + 1;
        }
    }
    return total < 0 ? -1 : answer;
};
