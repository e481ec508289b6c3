fn radiant_wins(senate: &[u8]) -> bool {
    let mut waiting = senate.to_vec();
    // Positive for bans that Radiant has yet to use, negative for those of Dire.
    let mut bans = 0;
    while waiting.contains(&b'R') && waiting.contains(&b'D') {
        waiting.retain(|&senator| {
            let side = if senator == b'R' { 1 } else { -1 };
            bans += side;
            bans * side > 0
        });
    }
    waiting[0] == b'R'
}

/// Puts a rival after each senator for as long as there is room. Each doubling adds a round that ends with level parties.
fn prolonged(ending: &str, most: usize) -> String {
    let mut senate = ending.to_string();
    while 2 * senate.len() <= most {
        senate = senate.chars().map(|senator| if senator == 'R' { "RD" } else { "DR" }).collect();
    }
    senate
}

/// Order matters only in a close contest. These kinds have level parties, or are one seat from the other result.
fn generate(random: &mut Random, kind: &str, senate: &mut String) {
    let n = senate.len();
    let mut order: Vec<usize> = (0..n).collect();
    match kind {
        "level" | "close" => random.shuffle(&mut order),
        "blocks" => {
            let anywhere = random.below(n);
            order.rotate_left(random.pick(&[0, anywhere]));
            if random.chance(0.5) {
                order.reverse();
            }
        }
        "radiant-late" | "dire-late" if n >= 48 => {
            *senate = prolonged(if kind == "radiant-late" { "DRR" } else { "RDD" }, n);
            return;
        }
        _ => return,
    }
    let seat =
        |radiant: usize| -> Vec<u8> { order.iter().map(|&rank| if rank < radiant { b'R' } else { b'D' }).collect() };
    let counts: Vec<usize> = (0..=n).collect();
    let radiant = if kind == "level" {
        n / 2
    } else {
        counts.partition_point(|&count| !radiant_wins(&seat(count))) - random.below(2)
    };
    *senate = seat(radiant).into_iter().map(char::from).collect();
}
