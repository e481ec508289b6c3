fn validate(accounts: &[Vec<String>]) -> Result<(), String> {
    let mut owners = HashMap::new();
    for account in accounts {
        let name = &account[0];
        if !name.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return Err(format!("the name {name} must consist of letters"));
        }
        for address in &account[1..] {
            if !is_address(address) {
                return Err(format!("{address} must have the form local@domain.ending, in lower case"));
            }
            if owners.insert(address, name).is_some_and(|other| other != name) {
                return Err(format!("{address} is listed under two names"));
            }
        }
    }
    Ok(())
}

fn is_address(text: &str) -> bool {
    let is_part =
        |part: &str| !part.is_empty() && !part.contains(|letter: char| letter == '@' || letter.is_ascii_uppercase());
    text.split_once('@')
        .is_some_and(|(local, domain)| domain.contains('.') && local.split('.').chain(domain.split('.')).all(is_part))
}

/// Deals the accounts to people with few names among them. An account mixes new addresses with its owner's old ones.
fn generate(random: &mut Random, kind: &str, accounts: &mut Vec<Vec<String>>) {
    let count = accounts.len();
    let names = ["Ann".to_string(), "ann".to_string(), random.word(1, "abzABZ"), random.word(30, "abzABZ")];
    let people = if ["chain", "hub"].contains(&kind) { 1 } else { 1 + random.below(count.div_ceil(3)) };
    let mut owned: Vec<Vec<String>> = vec![Vec::new(); people];
    let reuse = match kind {
        "strangers" | "chain" | "hub" => 0.0,
        "duplicates" => 0.7,
        _ => random.pick(&[0.1, 0.3]),
    };
    let mut used = HashSet::new();
    for account in accounts.iter_mut() {
        let person = random.below(people);
        let own = &mut owned[person];
        account[0] = names[(person + count) % names.len()].clone();
        if kind == "chain" && account.len() == 2 {
            account.push(String::new());
        }
        for (place, address) in account[1..].iter_mut().enumerate() {
            *address = match (kind, own.last()) {
                ("chain", Some(last)) if place == 0 => last.clone(),
                ("hub", Some(_)) if place == 0 => own[0].clone(),
                (_, Some(_)) if random.chance(reuse) => random.pick(own),
                _ => new_address(random, kind, &mut used),
            };
            own.push(address.clone());
        }
        random.shuffle(&mut account[1..]);
    }
    random.shuffle(accounts);
}

fn new_address(random: &mut Random, kind: &str, used: &mut HashSet<String>) -> String {
    loop {
        let length = if kind == "extremes" { 23 } else { random.below(6) };
        let local = random.word(1, "abz") + random.pick(&["", "", ".a"]) + &random.word(length, "abz019_");
        let address = format!("{local}@{}", random.pick(&["m.co", "m.co", "z.org"]));
        if address.len() <= 30 && used.insert(address.clone()) {
            return address;
        }
    }
}
