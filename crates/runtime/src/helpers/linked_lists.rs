//! Helpers for linked lists. They are generic because each driver defines its own `ListNode`.

use super::ListLike;

/// The values of a list, from its head.
pub fn list_values<N: ListLike>(list: &Option<Box<N>>) -> Vec<i32> {
    let mut values = Vec::new();
    let mut link = list;
    while let Some(node) = link {
        let (value, next) = node.parts();
        values.push(value);
        link = next;
    }
    values
}

/// A list whose head holds the first of `values`.
pub fn list_from_values<N: ListLike>(values: &[i32]) -> Option<Box<N>> {
    let mut list = None;
    for &value in values.iter().rev() {
        list = Some(Box::new(N::node(value, list)));
    }
    list
}
