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

/// Takes a random trip.
fn generate(random: &mut Random, kind: &str, tickets: &mut [Vec<String>]) {
    let alphabet = if kind == "extremes" { "AZ" } else { random.pick(&["JFK", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]) };
    let mut airports = vec!["JFK".to_string(), "ZRH".to_string()];
    for _ in 0..random.below(tickets.len() / 2 + 1) {
        airports.push(random.word(3, alphabet));
    }
    let mut trip = vec!["JFK".to_string()];
    if kind == "dead-end" {
        // The region that sorts first has no way back, so backtracking tries every order of its tickets in vain.
        trip.extend(["ZRH", "JFK"].map(String::from));
        airports = ["AAA", "ABA", "ACA", "ADA", "AEA", "AFA"].map(String::from).into();
    }
    while trip.len() <= tickets.len() {
        let next = random.pick(&airports);
        if trip.last() != Some(&next) {
            trip.push(next);
        }
    }
    for (ticket, leg) in tickets.iter_mut().zip(trip.windows(2)) {
        *ticket = leg.to_vec();
    }
    random.shuffle(tickets);
}
