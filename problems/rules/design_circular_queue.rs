/// Fills the queue to the brim and drains it in turn, with a capacity small enough for the ends to wrap round. A `brim`
/// queue is as large as the calls allow, and stays nearly full. `most-traffic` takes in as many items as it can.
fn generate(random: &mut Random, kind: &str, calls: &mut Vec<Call>) {
    let most = (calls.len() / 3).clamp(1, 1000);
    let capacity =
        if matches!(kind, "brim" | "extremes" | "most-traffic") { most } else { 1 + random.below(most.div_ceil(2)) };
    calls[0] = Call::New(capacity as i32);
    if kind == "most-traffic" {
        let last = calls.len() - 1;
        for (place, call) in calls.iter_mut().enumerate().skip(1) {
            *call = match place {
                _ if place == last => random.pick(&[Call::Front, Call::Rear]),
                _ if place > capacity && (place - capacity) % 2 == 1 => Call::DeQueue,
                _ => Call::EnQueue(random.between(0, 1000)),
            };
        }
        return;
    }
    let (mut size, mut is_filling) = (0, true);
    for call in &mut calls[1..] {
        if (size == 0 || size == capacity) && random.chance(0.3) {
            is_filling = size == 0 || kind == "brim";
        }
        let value = if random.chance(0.2) { random.pick(&[0, 1000]) } else { random.between(0, 1000) };
        *call = if random.chance(if size == 0 || size == capacity { 0.5 } else { 0.25 }) {
            random.pick(&[Call::Front, Call::Rear, Call::IsEmpty, Call::IsFull])
        } else if random.chance(if size == capacity {
            0.4
        } else if is_filling {
            0.9
        } else {
            0.1
        }) {
            size = capacity.min(size + 1);
            Call::EnQueue(value)
        } else {
            size = size.saturating_sub(1);
            Call::DeQueue
        };
    }
}
