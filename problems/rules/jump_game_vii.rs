fn validate(s: &str, _min_jump: i32, _max_jump: i32) -> Result<(), String> {
    if s.starts_with('0') { Ok(()) } else { Err("s must start with 0".into()) }
}

/// Plants a route among decoys and may cut it, or builds open ground on which scanning each jump's range is slow.
fn generate(random: &mut Random, kind: &str, s: &mut String, min_jump: &mut i32, max_jump: &mut i32) {
    let mut cells = s.clone().into_bytes();
    let last = cells.len() - 1;
    let (mut least, mut most) = (*min_jump as usize, *max_jump as usize);
    match kind {
        "route" | "broken-route" | "short-hops" => {
            most = 1 + random.below(last.min(if kind == "short-hops" { 4 } else { 2 * last.isqrt() }));
            least = 1 + random.below(most);
            let decoys = random.pick(&[0.0, 0.1, 0.4]);
            cells.fill_with(|| if random.chance(decoys) { b'0' } else { b'1' });
            let mut route = vec![0];
            let mut place = 0;
            while place < last {
                let any = least + random.below(most - least + 1);
                place += if (least..=most).contains(&(last - place)) {
                    last - place
                } else {
                    random.pick(&[least, most, any])
                };
                route.push(place.min(last));
            }
            for &place in &route {
                cells[place] = b'0';
            }
            if kind == "broken-route" {
                cells[random.pick(&route)] = b'1';
            }
        }
        "early-wall" | "late-wall" => {
            (least, most) = (1, (last / 2).max(1));
            cells.fill(b'0');
            let start = if kind == "early-wall" { 1 } else { last - most };
            cells[start..start + most].fill(b'1');
        }
        "far-stride" => {
            most = (last / 2).max(1);
            least = (most / 2).max(1);
            cells.fill(b'0');
            cells[last - most..=last - least].fill(b'1');
        }
        "open" => {
            most = (last / 3).max(1);
            least = 1 + random.below(most.min(3));
            cells.fill(b'0');
        }
        _ => {}
    }
    cells[0] = b'0';
    if kind != "extremes" {
        cells[last] = b'0';
    }
    *s = String::from_utf8(cells).unwrap();
    (*min_jump, *max_jump) = (least as i32, most as i32);
}
