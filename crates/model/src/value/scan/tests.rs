use super::*;
use crate::testing::{any_type, any_value, for_each_seed};

fn canonical(text: &str, kind: &str, board: bool) -> Result<String, String> {
    let kind = kind.parse().unwrap();
    let mut out = String::new();
    normalise(text, &kind, board, &mut out).map_err(|fault| fault.to_string())?;
    assert_eq!(parse(text, &kind).unwrap().to_string(), out);
    Ok(out)
}

#[test]
fn each_value_has_one_spelling() {
    for (text, kind, wanted) in [
        ("[8, null, -3, 6, null, null]", "TreeNode", "[8,null,-3,6]"),
        ("[null]", "TreeNode", "[]"),
        (" [ [ ] ] ", "integer[][]", "[[]]"),
        ("[2, 1e0, 1.000000000000007]", "double[]", "[2.0,1.0,1.000000000000007]"),
        (r#"["\u00e9\/", "\t"]"#, "list<string>", r#"["é/","\u0009"]"#),
        ("9007199254740995", "long", "9007199254740995"),
    ] {
        assert_eq!(canonical(text, kind, false).unwrap(), wanted);
    }
}

#[test]
fn a_fault_names_its_place() {
    for (text, kind, wanted) in [
        ("[8,null,null,6]", "TreeNode", "[3]: 6 has no parent"),
        (r#"[["XO"]]"#, "character[][]", "[0][0]: expected one character"),
        ("[[1,0]]", "character[][]", "[0][0]: expected one character"),
        ("[3,08]", "integer[]", "[1]: expected an integer"),
        ("[1,]", "integer[]", "[1]: expected an integer"),
        ("2147483648", "integer", "found 2147483648"),
        ("true", "integer", "found true"),
        ("1e999", "double", "a finite number"),
        ("[1] 2", "integer[]", "the end of the value"),
        ("[[1,2],[3]]", "integer[][]", "[1]: this row has length 1"),
        (r#"["ab","c"]"#, "string[]", "[1]: this row has length 1"),
    ] {
        let message = canonical(text, kind, true).unwrap_err();
        assert!(message.contains(wanted), "{text}: {message}");
    }
}

#[test]
fn canonical_text_reads_back_as_the_same_value_and_the_same_text() {
    for_each_seed(1000, |random| {
        let kind = any_type(random);
        let value = any_value(&kind, random);
        let text = value.to_string();
        assert_eq!(parse(&text, &kind).unwrap(), value);
        assert_eq!(canonical(&text, &kind.to_string(), false).unwrap(), text);
    });
}

#[test]
fn another_writers_spacing_and_escapes_give_the_same_canonical_text() {
    for_each_seed(500, |random| {
        let kind = any_type(random);
        let text = any_value(&kind, random).to_string();
        let json: serde_json::Value = serde_json::from_str(&text).unwrap();
        let pretty = serde_json::to_string_pretty(&json).unwrap();
        assert_eq!(canonical(&pretty, &kind.to_string(), false).unwrap(), text);
    });
}

#[test]
fn damaged_text_is_refused_at_a_place_within_it_or_is_still_json() {
    for_each_seed(3000, |random| {
        let kind = any_type(random);
        let mut letters: Vec<char> = any_value(&kind, random).to_string().chars().collect();
        let place = random.below(letters.len());
        letters[place] = random.pick(&['[', ']', ',', '"', '\\', '-', '0', 'e', ' ', 'é']);
        let text = String::from_iter(letters);
        match parse(&text, &kind) {
            Ok(_) => assert!(serde_json::from_str::<serde_json::Value>(&text).is_ok(), "{text}"),
            Err(fault) => assert!(text.is_char_boundary(fault.offset_in(&text).unwrap()), "{text}"),
        }
    });
}

#[test]
fn whole_numbers_reach_the_ends_of_their_types_and_no_further() {
    for (text, kind, is_valid) in [
        ("-2147483648", "integer", true),
        ("-2147483649", "integer", false),
        ("2147483647", "integer", true),
        ("-9223372036854775808", "long", true),
        ("9223372036854775807", "long", true),
        ("9223372036854775808", "long", false),
        ("1.0", "integer", false),
        ("+1", "integer", false),
    ] {
        assert_eq!(canonical(text, kind, false).is_ok(), is_valid, "{text}");
    }
    assert_eq!(canonical("-0", "integer", false).unwrap(), "0");
}

#[test]
fn a_double_is_never_nan_or_infinite() {
    for text in ["NaN", "nan", "inf", "Infinity", "-Infinity", "-1e999", "null"] {
        assert!(parse(text, &Type::Double).is_err(), "{text}");
    }
}

#[test]
fn only_the_rows_of_a_board_must_be_equally_long() {
    assert!(canonical(r#"[["a","bc"],["def",""]]"#, "string[][]", true).is_ok());
    assert!(canonical(r#"["é","e"]"#, "string[]", true).is_ok());
    assert!(canonical("[[1,2],[3]]", "integer[][]", false).is_ok());
}

#[test]
fn text_nested_deeper_than_its_type_is_refused_without_recursion() {
    let message = canonical(&"[".repeat(1_000_000), "integer[]", false).unwrap_err();
    assert!(message.starts_with("[0]: expected an integer"), "{message}");
}

#[test]
fn an_array_splits_only_at_its_own_commas() {
    assert_eq!(split_array(r#"[1, [2,3], "],"]"#).unwrap(), ["1", "[2,3]", r#""],""#]);
    assert_eq!(split_array("{}").unwrap_err().to_string(), "expected an array, found an object");
}
