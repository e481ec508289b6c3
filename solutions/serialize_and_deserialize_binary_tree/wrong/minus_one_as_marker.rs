// expect: wrong-answer
// Marks a missing child with -1, which is also a legal value.

use std::cell::RefCell;
use std::rc::Rc;

struct Codec;

impl Codec {
    fn new() -> Self {
        Self
    }

    fn serialize(&self, root: Option<Rc<RefCell<TreeNode>>>) -> String {
        let mut data = String::new();
        Self::write(&root, &mut data);
        data
    }

    fn deserialize(&self, data: String) -> Option<Rc<RefCell<TreeNode>>> {
        Self::read(&mut data.split(' '))
    }

    fn write(tree: &Option<Rc<RefCell<TreeNode>>>, data: &mut String) {
        let Some(node) = tree else {
            data.push_str("-1 ");
            return;
        };
        let node = node.borrow();
        data.push_str(&node.val.to_string());
        data.push(' ');
        Self::write(&node.left, data);
        Self::write(&node.right, data);
    }

    fn read<'a>(tokens: &mut impl Iterator<Item = &'a str>) -> Option<Rc<RefCell<TreeNode>>> {
        let val = tokens.next()?.parse().ok().filter(|&val| val != -1)?;
        let left = Self::read(tokens);
        let right = Self::read(tokens);
        Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
    }
}
