// Fleury's algorithm: take the first ticket after which this airport can still be reached, or else
// the only one left here.
// Time O(n^2 log n), since a step tries at most two tickets. Space O(n).

use std::collections::HashSet;

impl Solution {
    pub fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
        tickets.sort_unstable();
        let mut trip = vec!["JFK".to_string()];
        while !tickets.is_empty() {
            let here = &trip[trip.len() - 1];
            let mut choice = tickets.partition_point(|ticket| ticket[0] < *here);
            let has_another = tickets.get(choice + 1).is_some_and(|ticket| ticket[0] == *here);
            if has_another && !Self::reaches(&tickets, &tickets[choice][1], here) {
                choice += 1;
            }
            trip.push(tickets.remove(choice).swap_remove(1));
        }
        trip
    }

    fn reaches(tickets: &[Vec<String>], from: &str, to: &str) -> bool {
        let (mut seen, mut pending) = (HashSet::from([from]), vec![from]);
        while let Some(airport) = pending.pop() {
            if airport == to {
                return true;
            }
            let first = tickets.partition_point(|ticket| ticket[0].as_str() < airport);
            let departures = tickets[first..].iter().take_while(|ticket| ticket[0] == airport);
            pending.extend(departures.map(|ticket| ticket[1].as_str()).filter(|&next| seen.insert(next)));
        }
        false
    }
}
