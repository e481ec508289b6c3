/// Makes every room reachable along a hidden order. It then often cuts off the last few rooms of that
/// order, which still hold each other's keys.
fn generate(random: &mut Random, kind: &str, rooms: &mut Vec<Vec<i32>>) {
    let count = rooms.len();
    let mut order: Vec<usize> = (0..count).collect();
    helpers::sort_or_shuffle(random, if kind == "backwards" { "descending" } else { kind }, &mut order[1..]);
    let cut = match kind {
        "chain" | "backwards" | "all-in-one" => count,
        "ladder" => count - 1,
        _ if random.chance(0.3) => count,
        _ => (count - random.pick(&[1, 2, count / 2])).max(1),
    };
    let mut keys = BTreeSet::new();
    for room in 1..count {
        let holder = match kind {
            "all-in-one" => 0,
            "random" | "duplicates" => random.below(room),
            _ => room - 1,
        };
        keys.insert((if room == cut { count - 1 } else { holder }, room));
        if kind == "ladder" {
            keys.insert((room.saturating_sub(2), room));
        }
    }
    let spare = match kind {
        "chain" | "backwards" => 0,
        "extremes" => 2 * count,
        _ => random.below(count),
    };
    for _ in 0..spare {
        keys.insert((random.below(count), random.below(count)));
    }
    rooms.fill(Vec::new());
    for (holder, room) in keys {
        if holder >= cut || room < cut {
            rooms[order[holder]].push(order[room] as i32);
        }
    }
    for keys in rooms {
        random.shuffle(keys);
    }
}
