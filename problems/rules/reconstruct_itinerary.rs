fn validate(tickets: &[Vec<String>]) -> Result<(), String> {
    let mut surplus = HashMap::from([("JFK", 1)]);
    let mut departures: HashMap<&str, Vec<&str>> = HashMap::new();
    for ticket in tickets {
        *surplus.entry(&ticket[0]).or_default() -= 1;
        *surplus.entry(&ticket[1]).or_default() += 1;
        departures.entry(&ticket[0]).or_default().push(&ticket[1]);
    }
    let mut pending = vec!["JFK"];
    while let Some(airport) = pending.pop() {
        pending.extend(departures.remove(airport).unwrap_or_default());
    }
    if departures.is_empty() && surplus.values().all(|&arrivals| arrivals >= 0) {
        Ok(())
    } else {
        Err("no trip from JFK uses every ticket".into())
    }
}

/// Whether plain backtracking over the sorted tickets finishes before `steps` runs out.
fn backtracks(tickets: &mut Vec<Vec<String>>, here: &str, steps: &mut usize) -> bool {
    let mut index = tickets.partition_point(|ticket| ticket[0].as_str() < here);
    while *steps > 0 && tickets.get(index).is_some_and(|ticket| ticket[0] == here) {
        *steps -= 1;
        let ticket = tickets.remove(index);
        let finished = backtracks(tickets, &ticket[1], steps);
        tickets.insert(index, ticket);
        if finished {
            return true;
        }
        index += 1;
    }
    tickets.is_empty()
}

/// Takes a random trip, among more and more airports until plain backtracking can solve it.
fn generate(random: &mut Random, kind: &str, tickets: &mut Vec<Vec<String>>) {
    let alphabet = if kind == "extremes" { "AZ" } else { random.pick(&["JFK", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]) };
    let mut airports = vec!["JFK".to_string(), "ZRH".to_string()];
    for _ in 0..random.below(tickets.len() / 2 + 1) {
        airports.push(random.word(3, alphabet));
    }
    for attempt in 0.. {
        let mut here = "JFK".to_string();
        for ticket in tickets.iter_mut() {
            let mut next = random.pick(&airports);
            while next == here {
                next = random.pick(&airports);
            }
            *ticket = vec![std::mem::replace(&mut here, next.clone()), next];
        }
        tickets.sort_unstable();
        if backtracks(tickets, "JFK", &mut 5000) {
            break;
        }
        for _ in 0..attempt {
            airports.push(random.word(3, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
        }
    }
    random.shuffle(tickets);
}
