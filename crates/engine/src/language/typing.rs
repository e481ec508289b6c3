//! How a language speaks of its values, and how loosely LeetCode reads the answers that it gives.

/// The words are for messages such as "it returned a list, and an int was due".
#[derive(Clone, Copy)]
pub struct Typing {
    /// What it calls null.
    pub nothing: &'static str,
    /// False, then true.
    pub truth_values: [&'static str; 2],
    pub boolean: &'static str,
    pub whole_number: &'static str,
    pub string: &'static str,
    pub list: &'static str,
    /// Whether a function may return any type. A number may then come as its digits, and characters as a string.
    pub is_dynamic: bool,
    /// Whether 1 and 0 do for true and false.
    pub takes_bits_for_booleans: bool,
    /// What its driver replies for no value at all.
    pub empty_values: &'static [&'static str],
}

impl Typing {
    /// For a language whose compiler has checked the answer's type.
    pub const STATIC: Self = Self {
        nothing: "null",
        truth_values: ["false", "true"],
        boolean: "a boolean",
        whole_number: "an integer",
        string: "a string",
        list: "a vector",
        is_dynamic: false,
        takes_bits_for_booleans: false,
        empty_values: &[],
    };
}
