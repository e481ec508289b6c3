use super::*;
use crate::testing::{for_each_seed, value};
use crate::value::Value;
use judge_runtime::Random;
use serde_json::json;

/// With `n` at 5, and a `grid` of 2 rows and 3 columns.
fn evaluate(text: &str) -> Option<i64> {
    let mut scope = Scope::default();
    scope.set("n", &Value::Int(5));
    scope.set_shape("grid", 2, 3);
    let bound = Bound::try_from(json!(text)).ok()?;
    Some(bound.whole(&scope))
}

#[test]
fn arithmetic_has_the_usual_precedence() {
    assert_eq!(evaluate("-2^31"), Some(-2147483648));
    assert_eq!(evaluate("2 * 10^4 - 1"), Some(19999));
    assert_eq!(evaluate("n * (n - 1) / 2"), Some(10));
    assert_eq!(evaluate("grid.length * grid.columns"), Some(6));
    assert_eq!(evaluate("10 - 3 - 2"), Some(5));
    assert_eq!(evaluate("100 / 10 / n"), Some(2));
}

#[test]
fn a_bound_on_a_double_keeps_its_fraction_and_one_on_whole_numbers_rounds_inwards() {
    let mut scope = Scope::default();
    scope.set("n", &Value::Int(5));
    scope.set("x", &Value::Float(0.75));
    for (text, wanted) in [("1/2", 0.5), ("-n/2", -2.5), ("10^-5", 0.00001), ("1e-5", 0.00001), ("x - 0.5", 0.25)] {
        assert_eq!(Bound::try_from(json!(text)).unwrap().real(&scope), wanted, "{text}");
    }
    let span: Span = serde_json::from_value(json!([0.5, "1.5 * n"])).unwrap();
    assert_eq!(span.whole(&scope), (1, 7));
}

#[test]
fn what_is_not_arithmetic_is_refused() {
    for text in ["", "n +", "(n", "n)", "n.size", "é", "1..2", "2n", "--1", "1e", "1e999"] {
        assert_eq!(evaluate(text), None, "{text}");
    }
    assert_eq!(evaluate(&format!("{}1{}", "(".repeat(100_000), ")".repeat(100_000))), None);
    assert!(Bound::try_from(json!(true)).is_err());
}

#[test]
fn arithmetic_saturates_and_never_panics() {
    for (text, wanted) in [
        ("10^30", i64::MAX),
        ("2^63 - 1", i64::MAX),
        ("2^63 - 2", i64::MAX - 1),
        ("-2^63", i64::MIN),
        ("10^99 * 10^99", i64::MAX),
        ("n^4294967296", i64::MAX),
        ("2^62 + 2^62", i64::MAX),
        ("(-n) * 2^62", i64::MIN),
        ("-2^62 - 2^62 - n", i64::MIN),
        ("n / 0", 0),
        ("n^(-1)", 1),
    ] {
        assert_eq!(evaluate(text), Some(wanted), "{text}");
    }
}

/// Bracketed arithmetic and its value, which is too small to overflow.
fn any_arithmetic(depth: usize, random: &mut Random) -> (String, i64) {
    if depth == 0 {
        let (text, number) = random.pick(&[("0", 0), ("7", 7), ("12", 12), ("n", 5), ("grid.total", 6)]);
        return (text.into(), number);
    }
    let (left_text, left) = any_arithmetic(depth - 1, random);
    let (right_text, right) = any_arithmetic(random.below(depth), random);
    let (symbol, result) = match random.below(4) {
        0 => ('-', left - right),
        1 => ('*', left * right),
        2 if right != 0 => ('/', left / right),
        _ => ('+', left + right),
    };
    (format!("({left_text} {symbol} {right_text})"), result)
}

#[test]
fn any_arithmetic_has_the_value_that_rust_gives_it() {
    for_each_seed(1000, |random| {
        let (text, wanted) = any_arithmetic(3, random);
        assert_eq!(evaluate(&text), Some(wanted), "{text}");
    });
}

#[test]
fn a_parameter_is_measured_by_its_latest_value() {
    let mut scope = Scope::default();
    scope.set_shape("words", 9, 9);
    scope.set("words", &value(r#"["abc","é"]"#, "string[]"));
    scope.set("root", &value("[1,null,2]", "TreeNode"));
    for (text, wanted) in [("words.length", 2), ("words.columns", 3), ("words.total", 4), ("root.length", 2)] {
        assert_eq!(Bound::try_from(json!(text)).unwrap().whole(&scope), wanted, "{text}");
    }
}

#[test]
fn a_span_includes_both_ends_and_is_shown_as_written() {
    let span: Span = serde_json::from_value(json!([1, "a.length + k + 3"])).unwrap();
    let held: Vec<i64> = (0..=4).filter(|&number| span.holds(number, &Scope::default())).collect();
    assert_eq!(held, [1, 2, 3]);
    assert_eq!(span.names(), ["a", "k"]);
    assert_eq!(span.to_string(), "from 1 to a.length + k + 3");
}
