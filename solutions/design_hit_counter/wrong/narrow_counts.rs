// expect: wrong-answer
// Counts a second's hits in one byte.

struct HitCounter {
    slots: [(i32, u8); 300],
}

impl HitCounter {
    fn new() -> Self {
        Self { slots: [(0, 0); 300] }
    }

    fn hit(&mut self, timestamp: i32) {
        let (second, hits) = &mut self.slots[timestamp as usize % 300];
        if *second != timestamp {
            (*second, *hits) = (timestamp, 0);
        }
        *hits = hits.wrapping_add(1);
    }

    fn get_hits(&self, timestamp: i32) -> i32 {
        self.slots.iter().filter(|(second, _)| timestamp - second < 300).map(|&(_, hits)| i32::from(hits)).sum()
    }
}
