/// Makes names that follow the search word for a while and then branch off, so that the suggestions keep changing.
fn generate(random: &mut Random, kind: &str, products: &mut Vec<String>, search_word: &mut String) {
    if !["branches", "long-names", "typing-error"].contains(&kind) {
        return;
    }
    let alphabet = random.pick(&["ab", "ayz", "abcdefghijklmnopqrstuvwxyz"]);
    let length = search_word.len();
    *search_word = random.word(length, alphabet);
    let depth = if kind == "long-names" { length } else { length.min(30) };
    let (mut names, mut total) = (BTreeSet::new(), 0);
    for index in 0..products.len() {
        let (shared, added) = if kind == "long-names" && index == 0 {
            (length, 2 * length)
        } else {
            (random.below(depth + 1), random.below(5))
        };
        let name = search_word[..shared].to_string() + &random.word(added.max(usize::from(shared == 0)), alphabet);
        total += name.len();
        if total > 20_000 {
            break;
        }
        names.insert(name);
    }
    if kind == "typing-error" {
        let place = random.below(depth);
        search_word.insert(place, 'x');
        search_word.pop();
    }
    *products = names.into_iter().collect();
    random.shuffle(products);
}
