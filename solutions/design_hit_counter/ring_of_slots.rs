// Give each second the slot of its remainder by 300. A slot notes which second it counts, and
// starts again when a later one claims it.
// Time O(1) a hit and 300 steps a count, space for 300 slots.

struct HitCounter {
    slots: [(i32, i32); 300],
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
        *hits += 1;
    }

    fn get_hits(&self, timestamp: i32) -> i32 {
        self.slots.iter().filter(|(second, _)| timestamp - second < 300).map(|(_, hits)| hits).sum()
    }
}
