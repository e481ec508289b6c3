/// Makes names of every length, and names of the letters at which a borrow happens.
fn generate(random: &mut Random, kind: &str, column_number: &mut i32) {
    let letters = match kind {
        "edge-letters" => "AAYZZ",
        "any-length" => "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        _ => return,
    };
    let length = 1 + random.below(7);
    let number =
        random.word(length, letters).bytes().fold(0, |number, letter| number * 26 + i64::from(letter - b'A') + 1);
    *column_number = i32::try_from(number).unwrap_or(*column_number);
}
