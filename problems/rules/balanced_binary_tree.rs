/// Builds a balanced tree of the draft's size, in which one node may be two levels out of balance.
fn generate(random: &mut Random, kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>) {
    if kind == "path" || kind == "balanced" || kind == "duplicates" {
        return;
    }
    let mut values: Vec<i32> = helpers::preorder_nodes(root).iter().map(|node| node.borrow().val).collect();
    let count = values.len();
    let heights: Vec<usize> = (0..20).filter(|&height| (fewest(height)..1 << height).contains(&count)).collect();
    let height = random.pick(&heights);
    let mut fault = None;
    if kind != "ascending" && random.chance(0.6) {
        fault = Some(random.between(3, height.max(3) as i32) as usize);
    }
    *root = build(random, count, height, &mut fault, &mut values);
}

/// The fewest nodes in a balanced tree of this height.
fn fewest(height: usize) -> usize {
    let mut shorter = 0;
    let mut taller = 0;
    for _ in 0..height {
        let next = shorter + taller + 1;
        shorter = taller;
        taller = next;
    }
    taller
}

/// `fault` is the height of the node to unbalance, until that is done.
fn build(
    random: &mut Random,
    count: usize,
    height: usize,
    fault: &mut Option<usize>,
    values: &mut Vec<i32>,
) -> Option<Rc<RefCell<TreeNode>>> {
    if count == 0 {
        return None;
    }
    let taller = height - 1;
    let split = |gap: usize| {
        let shorter = taller.checked_sub(gap)?;
        let least = fewest(shorter).max(count.saturating_sub(1 << taller));
        let most = ((1 << shorter) - 1).min((count - 1).checked_sub(fewest(taller))?);
        if least <= most { Some((shorter, least as i32, most as i32)) } else { None }
    };
    let (shorter, least, most) = match split(2) {
        Some(lopsided) if *fault == Some(height) => {
            *fault = None;
            lopsided
        }
        _ => random.pick(&(0..2).filter_map(split).collect::<Vec<_>>()),
    };
    let size = random.between(least, most) as usize;
    let mut sides = [(size, shorter), (count - 1 - size, taller)];
    random.shuffle(&mut sides);
    let mut children = sides.map(|(count, height)| build(random, count, height, fault, values));
    random.shuffle(&mut children);
    let [left, right] = children;
    Some(Rc::new(RefCell::new(TreeNode { val: values.pop()?, left, right })))
}
