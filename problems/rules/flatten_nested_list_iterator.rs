/// Of the outermost list. The constraints count the integers at every depth.
const MOST_ITEMS: usize = 500;

fn validate(calls: &[Call]) -> Result<(), String> {
    let Call::New(items) = &calls[0] else { return Ok(()) };
    if !(1..=MOST_ITEMS).contains(&items.len()) {
        return Err(format!("nestedList must have 1 to {MOST_ITEMS} items"));
    }
    if !whole_walk(items).starts_with(&calls[1..]) {
        return Err("hasNext and next must be called in turn, until hasNext is false".into());
    }
    Ok(())
}

fn generate(_random: &mut Random, _kind: &str, calls: &mut Vec<Call>) {
    let Call::New(items) = &mut calls[0] else { return };
    if items.len() > MOST_ITEMS {
        let rest = items.split_off(MOST_ITEMS - 1);
        items.push(NestedInteger::List(rest));
    }
    let walk = whole_walk(items);
    calls.splice(1.., walk);
}

fn whole_walk(items: &[NestedInteger]) -> Vec<Call> {
    [Call::HasNext, Call::Next].into_iter().cycle().take(2 * count_integers(items) + 1).collect()
}

fn count_integers(items: &[NestedInteger]) -> usize {
    let count = |item: &NestedInteger| match item {
        NestedInteger::Int(_) => 1,
        NestedInteger::List(inner) => count_integers(inner),
    };
    items.iter().map(count).sum()
}
