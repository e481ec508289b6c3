fn validate(root: &Option<Rc<RefCell<TreeNode>>>, val: i32) -> Result<(), String> {
    if in_order(root).contains(&val) { Err("val must not be in the tree".into()) } else { Ok(()) }
}

/// Any search tree of the right values is accepted.
fn check(
    _root: &Option<Rc<RefCell<TreeNode>>>,
    _val: i32,
    expected: &Option<Rc<RefCell<TreeNode>>>,
    actual: &Option<Rc<RefCell<TreeNode>>>,
) -> Result<(), String> {
    let [expected, actual] = [expected, actual].map(in_order);
    if let Some(pair) = actual.windows(2).find(|pair| pair[0] >= pair[1]) {
        return Err(if pair[0] == pair[1] {
            format!("the value {} occurs twice", pair[0])
        } else {
            format!("this is no search tree: {} lies to the left of {}", pair[0], pair[1])
        });
    }
    if let Some(value) = expected.iter().find(|value| actual.binary_search(value).is_err()) {
        return Err(format!("the value {value} is missing"));
    }
    match actual.iter().find(|value| expected.binary_search(value).is_err()) {
        Some(value) => Err(format!("the value {value} should not be in the tree")),
        None => Ok(()),
    }
}

fn in_order(root: &Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
    let (mut values, mut path, mut next) = (Vec::new(), Vec::new(), root.clone());
    loop {
        while let Some(node) = next {
            next = node.borrow().left.clone();
            path.push(node);
        }
        let Some(node) = path.pop() else { return values };
        values.push(node.borrow().val);
        next = node.borrow().right.clone();
    }
}

/// Often puts `val` right beside a value of the tree, and steps on from a value that is taken.
fn generate(random: &mut Random, _kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>, val: &mut i32) {
    let values = in_order(root);
    if !values.is_empty() && random.chance(0.5) {
        *val = random.pick(&values);
    }
    let step = random.pick(&[-1, 1]);
    while values.binary_search(val).is_ok() {
        *val += step;
    }
}
