const ROOM: i32 = i32::MAX;

// Gates are made rare, so that distances grow. Large open floors are divided by walls, because a depth first search
// that revisits rooms is a common solution.
fn generate(random: &mut Random, kind: &str, rooms: &mut Vec<Vec<i32>>) {
    if ["random", "checker"].contains(&kind) && rooms.len() < 40 {
        return;
    }
    let (rows, columns) = (rooms.len(), rooms[0].len());
    let walls = random.fraction() * 0.4;
    for row in 0..rows {
        for column in 0..columns {
            let is_wall = if kind == "snake" {
                let gap = if row % 4 == 1 { columns - 1 } else { 0 };
                row % 2 == 1 && column != gap
            } else {
                let is_divider = rows.min(columns) > 3 && (row % 40 == 39 || column % 40 == 39);
                is_divider || random.chance(walls)
            };
            rooms[row][column] = if is_wall { -1 } else { ROOM };
        }
    }
    if kind == "snake" {
        rooms[0][0] = 0;
        return;
    }
    let cells_per_gate = if kind == "dense" { 4 } else { 200 };
    for _ in 0..1 + random.below(3 + rows * columns / cells_per_gate) {
        rooms[random.below(rows)][random.below(columns)] = 0;
    }
}

fn explain(rooms: &[Vec<i32>], row: usize, column: usize) -> String {
    let at = |(r, c): (usize, usize)| rooms.get(r).and_then(|cells| cells.get(c)).copied().unwrap_or(-1);
    if at((row, column)) != ROOM {
        return "walls and gates never change".into();
    }
    let mut seen = HashSet::from([(row, column)]);
    let mut queue = VecDeque::from([((row, column), 0)]);
    while let Some(((r, c), steps)) = queue.pop_front() {
        if at((r, c)) == 0 {
            return format!("a nearest gate is in row {r}, column {c}, at distance {steps}");
        }
        for side in helpers::neighbours(rooms, r, c) {
            if at(side) != -1 && seen.insert(side) {
                queue.push_back((side, steps + 1));
            }
        }
    }
    "no gate can be reached from it, so it keeps its value".into()
}
