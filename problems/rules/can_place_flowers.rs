fn validate(flowerbed: &[i32], _n: i32) -> Result<(), String> {
    if flowerbed.windows(2).any(|pair| pair == [1, 1]) { Err("two flowers are adjacent".into()) } else { Ok(()) }
}

/// Parts the flowers, and mostly asks for just as many as fit, or for one more.
fn generate(random: &mut Random, kind: &str, flowerbed: &mut Vec<i32>, n: &mut i32) {
    let length = flowerbed.len();
    for plot in 0..length {
        if kind == "empty" || (kind == "wide-gaps" && random.chance(0.7)) || (plot > 0 && flowerbed[plot - 1] == 1) {
            flowerbed[plot] = 0;
        }
    }
    let padded = [&[0], &flowerbed[..], &[0]].concat();
    let room = padded.split(|&plot| plot == 1).map(|gap| (gap.len() as i32 - 1) / 2).sum();
    let fewer = random.between(0, room);
    *n = random.pick(&[fewer, room, room, room + 1, room + 1, room + 1]).min(length as i32);
}
