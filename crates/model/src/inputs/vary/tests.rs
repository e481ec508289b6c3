use super::*;
use crate::inputs::{Scale, generate};
use crate::problem::Problem;
use crate::testing::{for_each_seed, function_problem, sample_problems};
use crate::value::{Value, list_text};
use judge_runtime::Random;
use serde_json::json;

fn variations(
    problem: &Problem,
    input: &str,
    vary: impl Fn(&[Value], &mut Random) -> Option<Vec<Value>>,
) -> Vec<String> {
    let input = problem.signature.parse_input(input).unwrap();
    (0..300).filter_map(|seed| vary(&input, &mut Random::new(seed))).map(|varied| list_text(&varied)).collect()
}

#[test]
fn whatever_is_made_has_the_right_types_and_meets_the_constraints() {
    for problem in sample_problems() {
        let constraints = &problem.constraints;
        let markers = common_markers(constraints);
        for_each_seed(100, |random| {
            let mut input = generate(constraints, "random", Scale::UpTo(6), random);
            for turn in 0..12 {
                let varied = match turn % 4 {
                    0 => with_marker(constraints, &input, &random.pick(&markers), random),
                    1 => with_trap(constraints, &input, random),
                    2 => with_spread(constraints, &input, random),
                    _ => near_miss(constraints, &input, random),
                };
                let Some(varied) = varied else { continue };
                assert_eq!(problem.signature.parse_input(&list_text(&varied)).unwrap(), varied);
                assert_eq!(constraints.violation(&varied), None);
                input = varied;
            }
        });
    }
}

#[test]
fn near_misses_join_words_and_add_items_up() {
    let words = function_problem("s: string, words: string[]", json!({}));
    let made = variations(&words, r#"["x",["ab","c"]]"#, |input, random| near_miss(&words.constraints, input, random));
    assert!(made.iter().any(|input| input.starts_with(r#"["ab""#)));

    let coins = function_problem("coins: integer[], amount: integer", json!({}));
    let made = variations(&coins, "[[100,300],0]", |input, random| near_miss(&coins.constraints, input, random));
    assert!(made.iter().any(|input| input == "[[100,300],400]" || input == "[[100,300],500]"));
}

#[test]
fn only_numbers_with_a_wide_range_are_spread() {
    let ranges = json!({"nums": {"range": [1, "10^9"]}, "k": {"range": [0, 5]}});
    let problem = function_problem("nums: integer[], k: integer", ranges);
    let made = variations(&problem, "[[1],3]", |input, random| with_spread(&problem.constraints, input, random));
    assert!(made.iter().all(|input| input.ends_with("],3]") && input.len() <= "[[100],3]".len()));
    assert!(made.iter().collect::<std::collections::HashSet<_>>().len() > 50);
}

#[test]
fn what_a_problem_leaves_undeclared_stays_as_tame_as_the_generator_keeps_it() {
    let problem = function_problem("s: string, nums: integer[]", json!({}));
    for marker in [Marker::Number(1_000_000), Marker::Text("#".into())] {
        let plant = |input: &[Value], random: &mut Random| with_marker(&problem.constraints, input, &marker, random);
        assert_eq!(variations(&problem, r#"["a",[1]]"#, plant), [""; 0]);
    }
    let made = variations(&problem, r#"["a",[1]]"#, |input, random| near_miss(&problem.constraints, input, random));
    assert!(!made.is_empty() && made.iter().all(|input| !input.contains("[]") && !input.contains(r#""""#)));
}

#[test]
fn a_marker_is_planted_where_it_is_legal() {
    let problem =
        function_problem("a: integer[], b: integer[]", json!({"a": {"range": [0, 9]}, "b": {"range": [0, 5000]}}));
    let plant =
        |input: &[Value], random: &mut Random| with_marker(&problem.constraints, input, &Marker::Number(4321), random);
    assert!(variations(&problem, "[[1],[2,3]]", plant).contains(&"[[1],[4321,3]]".into()));
}

#[test]
fn markers_are_read_as_each_language_spells_them() {
    let numbers = [
        ("BIG = 10**9 + 7", 1_000_000_007),
        ("x = 2 * 10 ** 5", 200_000),
        ("const INF = 1e9;", 1_000_000_000),
        ("let seen = -1_000_000i32;", -1_000_000),
        ("int m = 0x3f3f3f3f;", 0x3f3f_3f3f),
        ("long m = (1LL << 30);", 1 << 30),
        ("int m = 1'000'000;", 1_000_000),
        ("Math.pow(2, 20)", 1 << 20),
        ("10_i32.pow(6)", 1_000_000),
        ("if x > 4999:", 5000),
    ];
    for (source, number) in numbers {
        assert!(markers_in(source).contains(&Marker::Number(number)), "{source}");
    }
    for source in [
        r#"top = "z" * 3"#,
        "'z'.repeat(3)",
        "string(3, 'z')",
        r#"// it's é
        top = "zz""#,
    ] {
        assert!(markers_in(source).contains(&Marker::Text("zzz".into())), "{source}");
    }
    assert!(markers_in("h = (h * 131 + c) % 998244353").contains(&Marker::Hash { base: 131, modulus: 998_244_353 }));
    assert_eq!(markers_in("let total: i32 = sum64(x2);"), []);
}

#[test]
fn no_source_makes_the_search_for_markers_panic() {
    let pieces = ["'", "\"", "é", "\n", "9", "99999999999999999999", "**", "*", "<<", "-", "0x", "1e400", ".", ","];
    for_each_seed(500, |random| {
        let source: String = (0..12).map(|_| random.pick(&pieces)).collect();
        assert!(markers_in(&source).is_sorted());
    });
}
