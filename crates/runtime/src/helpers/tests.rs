use super::*;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

struct ListNode(i32, Option<Box<ListNode>>);

impl ListLike for ListNode {
    fn node(val: i32, next: Option<Box<Self>>) -> Self {
        Self(val, next)
    }

    fn parts(&self) -> (i32, &Option<Box<Self>>) {
        (self.0, &self.1)
    }

    fn detach(&mut self) -> Option<Box<Self>> {
        self.1.take()
    }
}

type Tree = Option<Rc<RefCell<TreeNode>>>;

#[derive(Debug, PartialEq)]
struct TreeNode {
    val: i32,
    left: Tree,
    right: Tree,
}

impl TreeLike for TreeNode {
    fn leaf(val: i32) -> Self {
        Self { val, left: None, right: None }
    }

    fn parts(&self) -> (i32, [&Tree; 2]) {
        (self.val, [&self.left, &self.right])
    }

    fn children(&mut self) -> [&mut Tree; 2] {
        [&mut self.left, &mut self.right]
    }
}

fn node(val: i32, left: Tree, right: Tree) -> Tree {
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}

fn leaf(val: i32) -> Tree {
    node(val, None, None)
}

fn sample_tree() -> Tree {
    node(1, node(2, None, leaf(3)), node(4, leaf(5), leaf(6)))
}

fn preorder_values(root: &Tree) -> Vec<i32> {
    preorder_nodes(root).iter().map(|node| node.borrow().val).collect()
}

fn board(rows: &[&str]) -> Vec<Vec<char>> {
    rows.iter().map(|row| row.chars().collect()).collect()
}

#[test]
fn neighbours_come_in_order_and_stay_on_the_board() {
    let square = board(&["...", "...", "..."]);
    assert_eq!(neighbours(&square, 1, 1), [(0, 1), (2, 1), (1, 0), (1, 2)]);
    assert_eq!(neighbours(&square, 0, 0), [(1, 0), (0, 1)]);
    assert_eq!(neighbours(&square, 2, 2), [(1, 2), (2, 1)]);
    assert_eq!(neighbours(&board(&["..", "."]), 0, 1), [(0, 0)]);
    assert_eq!(neighbours(&board(&[]), 0, 0), []);
}

#[test]
fn diagonal_neighbours_come_in_reading_order() {
    let square = board(&["...", "...", "..."]);
    let around_the_centre = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)];
    assert_eq!(neighbours_with_diagonals(&square, 1, 1), around_the_centre);
    assert_eq!(neighbours_with_diagonals(&square, 0, 2), [(0, 1), (1, 1), (1, 2)]);
}

#[test]
fn the_border_is_the_outermost_rows_and_columns() {
    let drawn = board(&["####", "#..#", "####"]);
    for (row, cells) in drawn.iter().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            assert_eq!(is_on_border(&drawn, row, column), cell == '#', "{row}, {column}");
        }
    }
}

#[test]
fn regions_are_joined_by_sides_and_not_by_corners() {
    let islands = board(&["##.", "..#", "#.#"]);
    assert_eq!(regions(&islands, '#'), [vec![(0, 0), (0, 1)], vec![(1, 2), (2, 2)], vec![(2, 0)]]);
    assert!(regions(&islands, '?').is_empty());
}

#[test]
fn a_path_visits_no_cell_twice_and_is_short_only_when_stuck() {
    let open = board(&["....", "....", "...."]);
    for seed in 0..100 {
        let path = random_path(&mut Random::new(seed), &open, 9);
        assert_eq!(BTreeSet::from_iter(&path).len(), path.len());
        assert!(path.windows(2).all(|step| neighbours(&open, step[0].0, step[0].1).contains(&step[1])));
        let (row, column) = path[path.len() - 1];
        let is_stuck = neighbours(&open, row, column).iter().all(|cell| path.contains(cell));
        assert!(path.len() == 9 || (path.len() < 9 && is_stuck), "{path:?}");
    }
}

#[test]
fn a_path_is_empty_without_a_length_or_a_cell() {
    let random = &mut Random::new(0);
    assert_eq!(random_path(random, &board(&["."]), 0), []);
    assert_eq!(random_path(random, &board(&[]), 3), []);
    assert_eq!(random_path(random, &board(&[""]), 3), []);
}

#[test]
fn directed_edges_may_be_opposite_but_neither_loops_nor_repeats() {
    let validate = |edges: &[Vec<i32>]| validate_directed_edges(edges, "roads");
    assert_eq!(validate(&[vec![0, 1], vec![1, 0]]), Ok(()));
    assert_eq!(validate(&[vec![2, 2, 9]]).unwrap_err(), "[2, 2, 9] starts and ends at the same place");
    assert_eq!(validate(&[vec![0, 1, 5], vec![0, 1, 6]]).unwrap_err(), "two roads go from 0 to 1");
}

#[test]
fn a_list_gives_back_its_values_from_the_head() {
    let list = list_from_values::<ListNode>(&[3, 1, 2]);
    assert_eq!(list.as_ref().unwrap().0, 3);
    assert_eq!(list_values(&list), [3, 1, 2]);
    assert!(list_from_values::<ListNode>(&[]).is_none());
}

#[test]
fn preorder_puts_a_node_before_its_left_and_right_subtrees() {
    assert_eq!(preorder_values(&sample_tree()), [1, 2, 3, 4, 5, 6]);
    assert_eq!(preorder_values(&None), []);
}

#[test]
fn a_copy_of_a_tree_shares_no_node() {
    let original = sample_tree();
    let copy = copy_tree(&original);
    assert_eq!(copy, original);
    for node in preorder_nodes(&copy) {
        node.borrow_mut().val = 0;
    }
    assert_eq!(preorder_values(&copy), [0; 6]);
    assert_eq!(original, sample_tree());
}

#[test]
fn an_altered_tree_always_differs() {
    let symmetric = node(1, leaf(2), leaf(2));
    for original in [sample_tree(), symmetric, leaf(i32::MIN), leaf(i32::MAX)] {
        for seed in 0..100 {
            let altered = copy_tree(&original);
            alter_tree(&mut Random::new(seed), &altered);
            assert_ne!(altered, original);
        }
    }
    alter_tree::<TreeNode>(&mut Random::new(0), &None);
}

#[test]
fn only_the_ordered_kinds_sort() {
    for (kind, expected) in [("ascending", [1, 2, 3]), ("descending", [3, 2, 1]), ("random", [2, 3, 1])] {
        let mut items = [2, 3, 1];
        sort_by_kind(kind, &mut items);
        assert_eq!(items, expected);
    }
}

#[test]
fn the_other_kinds_shuffle() {
    let mut shuffled = [2, 3, 1, 5, 4];
    Random::new(1).shuffle(&mut shuffled);
    for (kind, expected) in [("ascending", [1, 2, 3, 4, 5]), ("descending", [5, 4, 3, 2, 1]), ("random", shuffled)] {
        let mut items = [2, 3, 1, 5, 4];
        sort_or_shuffle(&mut Random::new(1), kind, &mut items);
        assert_eq!(items, expected);
    }
}

#[test]
fn a_palindrome_has_the_length_in_letters() {
    for length in 0..8 {
        let text = random_palindrome(&mut Random::new(1), length, "abé");
        assert_eq!(text.chars().count(), length);
        assert!(text.chars().eq(text.chars().rev()), "{text}");
    }
}

#[test]
fn short_intervals_stay_in_any_range() {
    for (low, high) in [(0, 1), (-50, 50), (i32::MIN, i32::MAX)] {
        for seed in 0..50 {
            let intervals = random_short_intervals(&mut Random::new(seed), 20, low, high);
            assert_eq!(intervals.len(), 20);
            assert!(intervals.iter().all(|ends| low <= ends[0] && ends[0] < ends[1] && ends[1] <= high));
        }
    }
}

/// Authors' generated cases, and the marks given on them, change if this does.
#[test]
fn a_seed_always_gives_the_same_draws() {
    let random = &mut Random::new(7);
    assert_eq!(random_path(random, &board(&["...", "...", "..."]), 4), [(1, 0), (1, 1), (2, 1), (2, 0)]);
    assert_eq!(random_palindrome(random, 7, "abc"), "abaaaba");
    assert_eq!(random_short_intervals(random, 3, 0, 100), [[5, 32], [5, 22], [5, 15]]);
    let tree = sample_tree();
    alter_tree(random, &tree);
    assert_eq!(preorder_values(&tree), [1, 2, 3, 3, 5, 6]);
}

fn sorted(mut items: Vec<usize>) -> Vec<usize> {
    items.sort_unstable();
    items
}

#[test]
fn colliding_multisets_differ_and_some_fool_every_power_sum_and_the_xor_at_once() {
    let fingerprint = |items: &[usize]| {
        let power_sums = [0, 1, 2, 3].map(|power| items.iter().map(|item| item.pow(power)).sum::<usize>());
        (power_sums, items.iter().fold(0, |xor, item| xor ^ item))
    };
    let mut fooled = 0;
    for seed in 0..200 {
        let [left, right] = colliding_multisets(&mut Random::new(seed), 26, 100).unwrap();
        assert!(left.len().max(right.len()) <= 100 && left.iter().chain(&right).all(|&item| item < 26));
        fooled += usize::from(fingerprint(&left) == fingerprint(&right));
        assert_ne!(sorted(left), sorted(right));
    }
    assert!(fooled >= 10, "{fooled}");
    assert_eq!(colliding_multisets(&mut Random::new(0), 1, 100), None);
}

#[test]
fn colliding_counts_give_one_number_from_one_end_or_the_other() {
    let from_first = |items: &[usize]| items.iter().map(|&item| 31u64.pow(item as u32)).sum::<u64>();
    let from_last = |items: &[usize]| items.iter().map(|&item| 31u64.pow(7 - item as u32)).sum::<u64>();
    for seed in 0..50 {
        let [left, right] = colliding_counts(&mut Random::new(seed), 31, 8).unwrap();
        assert!(from_first(&left) == from_first(&right) || from_last(&left) == from_last(&right));
        assert_ne!(sorted(left), sorted(right));
    }
}

#[test]
fn colliding_sequences_differ_and_share_their_rolling_hash() {
    for (base, modulus) in [(31, 1_000_000_007), (131, 1 << 32), (256, 101), (131, 0), (26, 0)] {
        let step = |hash: u64, item: &usize| {
            let next = hash.wrapping_mul(base).wrapping_add(*item as u64 + 97);
            next.checked_rem(modulus).unwrap_or(next)
        };
        let [left, right] = colliding_sequences(&mut Random::new(1), base, modulus, 26).unwrap();
        assert_ne!(left, right);
        assert_eq!(left.iter().fold(0, step), right.iter().fold(0, step), "{base} {modulus}");
    }
}

#[test]
fn near_ties_differ_by_one_within_their_bounds() {
    for seed in 0..100 {
        let random = &mut Random::new(seed);
        for (top, bottom) in [(2, 2), (5, 1000), (1000, 5), (1_000_000, 1_000_000), (2_000_000_000, 2_000_000_000)] {
            let [[a, b], [c, d]] = near_ratios(random, top, bottom);
            assert_eq!(c * b - a * d, 1);
            assert!([a, c].iter().all(|part| (1..=top).contains(part)), "{a} {c} {top}");
            assert!([b, d].iter().all(|part| (1..=bottom).contains(part)), "{b} {d} {bottom}");
        }
        for most in [4, 10_000] {
            let [[a, b], [c, d]] = near_distances(random, most);
            assert_eq!(a * a + b * b + 1, c * c + d * d);
            let [smaller, greater] = near_sums(random, 5, most);
            assert_eq!(smaller.iter().sum::<i64>() + 1, greater.iter().sum());
            assert!([a, b, c, d].iter().chain(&smaller).chain(&greater).all(|number| (0..=most).contains(number)));
        }
    }
}

#[test]
fn single_precision_confuses_most_near_ratios_of_a_million() {
    let is_confused = |seed: &u64| {
        let [[a, b], [c, d]] = near_ratios(&mut Random::new(*seed), 1_000_000, 1_000_000);
        a as f32 / b as f32 == c as f32 / d as f32
    };
    assert!((0..100).filter(is_confused).count() > 80);
}
