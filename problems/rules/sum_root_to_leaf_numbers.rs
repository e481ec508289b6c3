const LEVELS: u32 = 10;

fn validate(root: &Option<Rc<RefCell<TreeNode>>>) -> Result<(), String> {
    match total(root, 0, LEVELS) {
        None => Err(format!("no path may have more than {LEVELS} nodes")),
        Some(sum) if sum > i64::from(i32::MAX) => Err(format!("the sum {sum} does not fit in 32 bits")),
        _ => Ok(()),
    }
}

/// The answer, or `None` if the tree has more than `levels` levels.
fn total(tree: &Option<Rc<RefCell<TreeNode>>>, above: i64, levels: u32) -> Option<i64> {
    let Some(node) = tree else { return Some(0) };
    let (node, below) = (node.borrow(), levels.checked_sub(1)?);
    let number = 10 * above + i64::from(node.val);
    if node.left.is_none() && node.right.is_none() {
        return Some(number);
    }
    Some(total(&node.left, number, below)? + total(&node.right, number, below)?)
}

/// Regrows the draft within ten levels, and lowers its digits from the top until the sum fits, which leaves large trees
/// with sums near the limit.
fn generate(random: &mut Random, kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>) {
    let digits: Vec<i32> = helpers::preorder_nodes(root).iter().map(|node| node.borrow().val).collect();
    *root = grow(random, kind, &digits, LEVELS);
    let mut queue = VecDeque::from_iter(root.clone());
    while let Some(node) = queue.pop_front() {
        while node.borrow().val > 0 && validate(root).is_err() {
            node.borrow_mut().val -= 1;
        }
        queue.extend(node.borrow().left.clone());
        queue.extend(node.borrow().right.clone());
    }
}

fn grow(random: &mut Random, kind: &str, digits: &[i32], levels: u32) -> Option<Rc<RefCell<TreeNode>>> {
    let (&val, rest) = digits.split_first()?;
    let most = rest.len().min((1 << (levels - 1)) - 1);
    let least = rest.len() - most;
    let (left, right) = rest.split_at(match kind {
        "path" => random.pick(&[least, most]),
        "balanced" => rest.len() / 2,
        _ => least + random.below(most - least + 1),
    });
    let (left, right) = (grow(random, kind, left, levels - 1), grow(random, kind, right, levels - 1));
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}
