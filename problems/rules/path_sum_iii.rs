/// Random values almost never add up to a small target, so most kinds plant paths that do. In `small-steps` very many
/// paths match, in `large-swings` huge values cancel, and in `wraps` sums match only if they are cut to 32 bits.
fn generate(random: &mut Random, kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>, target_sum: &mut i32) {
    let Some(root) = root else { return };
    if kind == "small-steps" {
        *target_sum = random.between(-3, 3);
    }
    if kind != "extremes" {
        plant(random, kind, root, i64::from(*target_sum), &mut vec![0]);
    }
}

/// `sums` holds the running sums of the path above `node`.
fn plant(random: &mut Random, kind: &str, node: &Rc<RefCell<TreeNode>>, target: i64, sums: &mut Vec<i64>) {
    const MOST: i64 = 1_000_000_000;
    let mut node = node.borrow_mut();
    let above = sums[sums.len() - 1];
    let start = sums[sums.len() - 1 - random.below(sums.len().min(6))];
    let missing = target - (above - start);
    let value = match kind {
        "small-steps" => random.between_long(-2, 2),
        "wraps" if (missing + (1 << 32)).abs() <= MOST => missing + (1 << 32),
        "wraps" => random.between_long(MOST * 9 / 10, MOST),
        _ if missing.abs() <= MOST && random.chance(0.4) => missing,
        "large-swings" => random.pick(&[-MOST, MOST]),
        _ => i64::from(node.val),
    };
    node.val = value as i32;
    sums.push(above + value);
    for child in node.left.iter().chain(&node.right) {
        plant(random, kind, child, target, sums);
    }
    sums.pop();
}
