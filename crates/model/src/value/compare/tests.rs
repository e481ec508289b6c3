use super::*;
use crate::testing::{any_type, any_value, for_each_seed, value};
use crate::value::parse;
use judge_runtime::Random;

fn unordered(depths: &[usize]) -> Compare {
    Compare { unordered: depths.to_vec(), ..Compare::default() }
}

fn accepts(compare: &Compare, expected: &Value, actual: &Value) -> bool {
    compare.difference(expected, actual).is_none()
}

fn any_depths(random: &mut Random) -> Vec<usize> {
    (0..3).filter(|_| random.chance(0.5)).collect()
}

fn shuffle_at(value: &mut Value, depth: usize, random: &mut Random) {
    let Value::List(items) = value else { return };
    if depth == 0 {
        random.shuffle(items);
        return;
    }
    for item in items {
        shuffle_at(item, depth - 1, random);
    }
}

/// Up to three rows of up to two bits, so that two draws are often equal in some order.
fn rows_of_bits(random: &mut Random) -> Vec<Vec<i64>> {
    let mut rows = vec![Vec::new(); random.below(4)];
    for row in &mut rows {
        *row = (0..random.below(3)).map(|_| random.between_long(0, 1)).collect();
    }
    rows
}

#[test]
fn order_and_tolerance() {
    for (kind, unordered, expected, actual, same) in [
        ("integer[]", &[0][..], "[2,2,4]", "[2,4,4]", false),
        ("integer[]", &[0], "[2,2,4]", "[4,2,2]", true),
        ("integer[]", &[0], "[2]", "[2,2]", false),
        ("integer[][]", &[0], "[[0,1]]", "[[1,0]]", false),
        ("integer[][]", &[0, 1], "[[0,1],[2]]", "[[2],[1,0]]", true),
        ("integer[][]", &[1], "[[0,1],[2]]", "[[2],[1,0]]", false),
        ("long", &[], "9007199254740995", "9007199254740996", false),
        ("double[]", &[], "[0.66667,0.0]", "[0.6666666667,-0.0]", true),
        ("double", &[], "1e9", "1000001000", true),
        ("double", &[], "1", "1.00002", false),
        ("double[][]", &[0], "[[1.0,5],[1.000001,3]]", "[[1.000001,5],[1.0,3]]", true),
    ] {
        let compare = Compare { unordered: unordered.to_vec(), ..Compare::default() };
        let [wanted, given] = [expected, actual].map(|text| parse(text, &kind.parse().unwrap()).unwrap());
        assert_eq!(compare.difference(&wanted, &given).is_none(), same, "{expected} {actual}");
    }
}

#[test]
fn a_value_equals_itself_shuffled_wherever_order_is_free() {
    for_each_seed(1000, |random| {
        let expected = any_value(&any_type(random), random);
        let compare = unordered(&any_depths(random));
        assert!(accepts(&compare, &expected, &expected), "{expected}");

        let mut actual = expected.clone();
        for &depth in &compare.unordered {
            shuffle_at(&mut actual, depth, random);
        }
        assert!(accepts(&compare, &expected, &actual), "{expected} {actual}");
    });
}

#[test]
fn whole_numbers_are_equal_either_way_round_just_when_their_sorted_lists_are() {
    for_each_seed(5000, |random| {
        let compare = unordered(&any_depths(random));
        let mut sides = [rows_of_bits(random), rows_of_bits(random)];
        let [left, right] = sides.each_ref().map(|rows| value(&format!("{rows:?}"), "integer[][]"));
        for rows in &mut sides {
            if compare.unordered.contains(&1) {
                rows.iter_mut().for_each(|row| row.sort());
            }
            if compare.unordered.contains(&0) {
                rows.sort();
            }
        }
        let are_equal = sides[0] == sides[1];
        assert_eq!(accepts(&compare, &left, &right), are_equal, "{left} {right}");
        assert_eq!(accepts(&compare, &right, &left), are_equal, "{right} {left}");
    });
}

#[test]
fn the_tolerance_is_absolute_up_to_one_and_relative_to_the_expected_value_beyond() {
    for (tolerance, expected, actual, is_accepted) in [
        (None, 0.0, 0.00001, true),
        (None, 0.0, -0.00001, true),
        (None, 0.0, 0.0000101, false),
        (None, 1.0, 1.00001, true),
        (None, -1e6, -1_000_010.0, true),
        (None, -1e6, -1_000_010.1, false),
        (None, f64::MAX, f64::MIN, false),
        (Some(0.0), 0.0, -0.0, true),
        (Some(0.0), 1.0, 1.0 + f64::EPSILON, false),
        // Half of 4 covers the gap, and half of 2 does not.
        (Some(0.5), 4.0, 2.0, true),
        (Some(0.5), 2.0, 4.0, false),
    ] {
        let compare = Compare { tolerance, ..Compare::default() };
        let accepted = accepts(&compare, &Value::Float(expected), &Value::Float(actual));
        assert_eq!(accepted, is_accepted, "{expected} {actual}");
    }
}

#[test]
fn nan_and_infinity_are_never_right() {
    let list = |number| Value::List(vec![Value::Float(number)]);
    for compare in [unordered(&[]), unordered(&[0])] {
        assert!(!accepts(&compare, &list(1.0), &list(f64::NAN)));
        assert!(!accepts(&compare, &list(f64::NAN), &list(1.0)));
        assert!(!accepts(&compare, &list(f64::NAN), &list(f64::NAN)));
        assert!(!accepts(&compare, &list(f64::MAX), &list(f64::INFINITY)));
    }
}

#[test]
fn shuffled_rows_of_floats_pair_up_although_errors_change_how_they_sort() {
    for_each_seed(500, |random| {
        let mut expected = Vec::new();
        let mut actual = Vec::new();
        for _ in 0..8 {
            let row = [0, 1].map(|_| random.below(3) as f64 * 0.8e-5);
            let with_errors = row.map(|number| number + (random.fraction() - 0.5) * 1.9e-5);
            expected.push(Value::List(row.map(Value::Float).into()));
            actual.push(Value::List(with_errors.map(Value::Float).into()));
        }
        random.shuffle(&mut actual);
        assert!(accepts(&unordered(&[0]), &Value::List(expected), &Value::List(actual)));
    });
}

#[test]
fn the_path_leads_to_the_first_difference_or_to_the_unordered_list_that_holds_it() {
    let expected = value("[[1,2],[3,4]]", "integer[][]");
    for (depths, actual, path) in [
        (&[][..], "[[1,2],[0,0]]", &[1, 0][..]),
        (&[], "[[1],[0,0]]", &[0, 1]),
        (&[], "[[1,2],[3,4],[]]", &[2]),
        (&[1], "[[2,1],[3,0]]", &[1]),
        (&[0], "[[1,2],[3,0]]", &[]),
    ] {
        let difference = unordered(depths).difference(&expected, &value(actual, "integer[][]"));
        assert_eq!(difference.unwrap().path, path, "{actual}");
    }
}

#[test]
fn missing_and_extra_items_are_told_by_their_places() {
    let expected = value("[9,5,5,1]", "integer[]");
    let actual = value("[7,5,1,1]", "integer[]");
    let (missing, extra) = unmatched(&unordered(&[0]), expected.items(), actual.items(), 0);
    assert_eq!(missing, [0, 2]);
    assert_eq!(extra, [0, 3]);
}
