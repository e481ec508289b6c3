// A leaf other than city 0 must leave by its only road. Settle that road and remove the leaf. The
// XOR of a city's road numbers names its last road.
// Time O(n), extra space O(n).

impl Solution {
    pub fn min_reorder(n: i32, connections: Vec<Vec<i32>>) -> i32 {
        let mut degrees = vec![0; n as usize];
        let mut roads = vec![0; n as usize];
        for (index, road) in connections.iter().enumerate() {
            for &city in road {
                degrees[city as usize] += 1;
                roads[city as usize] ^= index;
            }
        }
        let mut reversals = 0;
        for mut city in 1..n as usize {
            while city != 0 && degrees[city] == 1 {
                let index = roads[city];
                let (from, to) = (connections[index][0] as usize, connections[index][1] as usize);
                reversals += i32::from(to == city);
                degrees[from] -= 1;
                degrees[to] -= 1;
                city = if to == city { from } else { to };
                roads[city] ^= index;
            }
        }
        reversals
    }
}
