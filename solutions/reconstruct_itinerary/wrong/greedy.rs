// expect: wrong-answer
// Takes the first ticket on offer, and stops when stranded.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

impl Solution {
    pub fn find_itinerary(tickets: Vec<Vec<String>>) -> Vec<String> {
        let mut departures: HashMap<&str, BinaryHeap<Reverse<&str>>> = HashMap::new();
        for ticket in &tickets {
            departures.entry(&ticket[0]).or_default().push(Reverse(&ticket[1]));
        }
        let mut path = vec!["JFK"];
        while let Some(&airport) = path.last() {
            match departures.get_mut(airport).and_then(BinaryHeap::pop) {
                Some(Reverse(next)) => path.push(next),
                None => break,
            }
        }
        path.into_iter().map(String::from).collect()
    }
}
