// expect: wrong-answer
// Lets a second inherit the count of an earlier one that had its slot.

struct HitCounter {
    slots: [(i32, i32); 300],
}

impl HitCounter {
    fn new() -> Self {
        Self { slots: [(0, 0); 300] }
    }

    fn hit(&mut self, timestamp: i32) {
        let (second, hits) = &mut self.slots[timestamp as usize % 300];
        *second = timestamp;
        *hits += 1;
    }

    fn get_hits(&self, timestamp: i32) -> i32 {
        self.slots.iter().filter(|(second, _)| timestamp - second < 300).map(|(_, hits)| hits).sum()
    }
}
