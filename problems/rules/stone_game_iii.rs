/// Steers Alice's lead to -1, 0 or 1, where any slip changes the winner. In `level`, every position has that lead.
fn generate(random: &mut Random, kind: &str, stone_value: &mut Vec<i32>) {
    if kind == "swing" && stone_value.len() >= 4 {
        // Bob ends every block of four. Alice gains 4,000 on each early one and loses 2,000 on each late one, so Bob
        // wins narrowly, after leads of many millions.
        let blocks = stone_value.len() / 4;
        let early = (blocks - 1) / 3;
        *stone_value = [[1000, 1000, -1000, -1000].repeat(early), [-1000, 0, 0, 1000].repeat(blocks - early)].concat();
    }
    if !kind.starts_with("close") && kind != "level" {
        return;
    }
    let target = random.between(-1, 1);
    let mut leads = [0; 3];
    for start in (0..stone_value.len()).rev() {
        let (mut rest, mut taken) = (-leads[0], 0);
        for (value, lead) in stone_value[start + 1..].iter().zip(&leads[1..]) {
            taken += value;
            rest = rest.max(taken - lead);
        }
        let value = &mut stone_value[start];
        *value = match kind {
            _ if start < 8 && (start == 0 || rest.abs() > 1000) => target - rest,
            "level" => target - rest,
            "close-positive" => value.abs(),
            "close-negative" => -value.abs(),
            _ => *value,
        }
        .clamp(-1000, 1000);
        leads = [*value + rest, leads[0], leads[1]];
    }
}
