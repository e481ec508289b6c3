"""What a rules file has as `helpers`. Every rules file sees these functions, so their names are promised."""

from __future__ import annotations

from collections.abc import Iterable

import judge_values as _values
from judge_draws import check_draws
from judge_values import ListNode, TreeNode

__all__ = ["check_draws", "list_from_values", "list_values", "tree_from_values", "tree_values"]


def list_values(head: ListNode | None) -> list[int]:
    written = _values.list_values(head)
    if not isinstance(written, list):
        raise TypeError("list_values takes a ListNode with no cycle, or None")
    return written


def list_from_values(values: Iterable[int]) -> ListNode | None:
    head: ListNode | None = _values.build_list(list(values), ListNode)
    return head


def tree_values(root: TreeNode | None) -> list[int | None]:
    """The tree as a case writes it, level by level."""
    written = _values.tree_values(root)
    if not isinstance(written, list):
        raise TypeError("tree_values takes a TreeNode with no cycle, or None")
    return written


def tree_from_values(values: Iterable[int | None]) -> TreeNode | None:
    root: TreeNode | None = _values.build_tree(list(values), TreeNode)
    return root
