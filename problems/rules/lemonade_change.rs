/// Builds queues that can be served, with few fives to spare, and spoils half of them near the end.
/// A random queue fails within its first few customers.
fn generate(random: &mut Random, kind: &str, bills: &mut Vec<i32>) {
    if matches!(kind, "constant" | "descending") {
        return;
    }
    let length = bills.len();
    // The till fills with more tens than 16 signed bits can count, and the last twenties need them.
    if kind == "many-tens" {
        let twenties = 1 + random.below(length.div_ceil(20));
        bills.fill(5);
        bills[length.div_ceil(2)..].fill(10);
        bills[length - twenties..].fill(20);
        return;
    }
    let opening = match kind {
        "fives-first" => length / 2,
        "ascending" => length * 2 / 3,
        _ => 0,
    };
    let spoil_from = if random.chance(0.5) { length - random.below(length.min(12) + 1) } else { length };
    let (mut fives, mut tens) = (0, 0);
    for (index, bill) in bills.iter_mut().enumerate() {
        *bill = match kind {
            _ if index < opening => 5,
            "no-tens" => 20,
            "tight-till" | "fives-first" | "ascending" => random.pick(&[10, 20]),
            _ => random.pick(&[5, 10, 20]),
        };
        let (five_change, ten_change) = match *bill {
            5 => (0, 0),
            10 => (1, 0),
            _ if tens > 0 => (1, 1),
            _ => (3, 0),
        };
        if *bill == 5 || (fives < five_change && index < spoil_from) {
            *bill = 5;
            fives += 1;
        } else {
            fives -= five_change;
            tens += i32::from(*bill == 10) - ten_change;
        }
    }
}
