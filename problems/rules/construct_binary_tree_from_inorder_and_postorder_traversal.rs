/// The lists fit one tree just when a stack can turn the first into the second.
fn validate(inorder: &[i32], postorder: &[i32]) -> Result<(), String> {
    let mut stack = Vec::new();
    let mut unmatched = postorder.iter().peekable();
    for value in inorder {
        stack.push(value);
        while stack.pop_if(|top| unmatched.peek() == Some(top)).is_some() {
            unmatched.next();
        }
    }
    if stack.is_empty() { Ok(()) } else { Err("inorder and postorder must describe the same tree".into()) }
}

/// Keeps the inorder list, and writes the postorder of a tree of the kind's shape.
fn generate(random: &mut Random, kind: &str, inorder: &mut Vec<i32>, postorder: &mut Vec<i32>) {
    postorder.clear();
    list_postorder(random, kind, inorder, postorder);
}

fn list_postorder(random: &mut Random, kind: &str, inorder: &[i32], postorder: &mut Vec<i32>) {
    let Some(last) = inorder.len().checked_sub(1) else { return };
    let root = match kind {
        "left-chain" => last,
        "right-chain" => 0,
        "zigzag" => random.pick(&[0, last]),
        "even" => last / 2,
        _ => random.below(last + 1),
    };
    list_postorder(random, kind, &inorder[..root], postorder);
    list_postorder(random, kind, &inorder[root + 1..], postorder);
    postorder.push(inorder[root]);
}
