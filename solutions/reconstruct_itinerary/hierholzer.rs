// Hierholzer's algorithm: fly to the first airport on offer until stranded. An airport with no
// tickets left is the last of those not yet written down.
// Time O(n log n), space O(n).

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

impl Solution {
    pub fn find_itinerary(tickets: Vec<Vec<String>>) -> Vec<String> {
        let mut departures: HashMap<&str, BinaryHeap<Reverse<&str>>> = HashMap::new();
        for ticket in &tickets {
            departures.entry(&ticket[0]).or_default().push(Reverse(&ticket[1]));
        }
        let (mut path, mut trip) = (vec!["JFK"], Vec::new());
        while let Some(&airport) = path.last() {
            match departures.get_mut(airport).and_then(BinaryHeap::pop) {
                Some(Reverse(next)) => path.push(next),
                None => trip.extend(path.pop().map(String::from)),
            }
        }
        trip.reverse();
        trip
    }
}
