// expect: time-limit
// Follows every route with few enough stops, and remembers no result.

impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        fn cheapest(links: &[Vec<(i32, i32)>], city: i32, dst: i32, stops: i32) -> Option<i32> {
            if city == dst {
                return Some(0);
            }
            if stops < 0 {
                return None;
            }
            let onward = |&(to, price): &(i32, i32)| Some(price + cheapest(links, to, dst, stops - 1)?);
            links[city as usize].iter().filter_map(onward).min()
        }
        let mut links = vec![Vec::new(); n as usize];
        for flight in &flights {
            links[flight[0] as usize].push((flight[1], flight[2]));
        }
        cheapest(&links, src, dst, k).unwrap_or(-1)
    }
}
