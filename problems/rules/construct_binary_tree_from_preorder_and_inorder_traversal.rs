/// The lists fit one tree just when a stack can turn the first into the second.
fn validate(preorder: &[i32], inorder: &[i32]) -> Result<(), String> {
    let mut stack = Vec::new();
    let mut matched = 0;
    for value in preorder {
        stack.push(value);
        while !stack.is_empty() && stack.last().copied() == inorder.get(matched) {
            stack.pop();
            matched += 1;
        }
    }
    if stack.is_empty() { Ok(()) } else { Err("preorder and inorder must describe the same tree".into()) }
}

fn generate(random: &mut Random, kind: &str, preorder: &mut Vec<i32>, inorder: &mut Vec<i32>) {
    inorder.clear();
    list_inorder(random, kind, preorder, inorder);
}

fn list_inorder(random: &mut Random, kind: &str, preorder: &[i32], inorder: &mut Vec<i32>) {
    let Some((&root, rest)) = preorder.split_first() else { return };
    let (left, right) = rest.split_at(match kind {
        "ascending" => 0,
        "descending" => rest.len(),
        "zigzag" => random.pick(&[0, rest.len()]),
        "constant" => rest.len() / 2,
        _ => random.below(preorder.len()),
    });
    list_inorder(random, kind, left, inorder);
    inorder.push(root);
    list_inorder(random, kind, right, inorder);
}
