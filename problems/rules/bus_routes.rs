/// Random routes share no stops. These are linked at planted ones, and keep the draft's number of stops in all.
fn generate(random: &mut Random, kind: &str, routes: &mut Vec<Vec<i32>>, source: &mut i32, target: &mut i32) {
    let total: usize = routes.iter().map(Vec::len).sum();
    if kind == "extremes" {
        return;
    }
    let count = match kind {
        "one-route" => 1,
        "two-routes" => 2,
        _ => routes.len(),
    };
    let length = (total / count).max(2);
    let size = count * length + 2;
    let stops = random.distinct(size, 0, if total < 50 { size as i32 } else { 999_999 });
    let mut last = count * (length - 1);
    *routes = (0..count).map(|bus| stops[bus * (length - 1)..][..length].to_vec()).collect();
    match kind {
        "broken-chain" => routes[random.below(count)][length - 1] = stops[size - 1],
        "shared-stops" => {
            // Every bus serves the same stops, but for the last, which may also reach the target.
            routes.fill(stops[..length].to_vec());
            last = size - 1;
            routes[count - 1][0] = stops[size - 1 - random.below(2)];
        }
        "web" | "random" | "duplicates" => {
            for _ in 0..1 + random.below(count) {
                let (route, stop) = (&mut routes[random.below(count)], random.pick(&stops));
                if !route.contains(&stop) {
                    route[random.below(length)] = stop;
                }
            }
        }
        _ => {}
    }
    (*source, *target) = (stops[0], stops[last]);
    for route in routes.iter_mut() {
        helpers::sort_or_shuffle(random, kind, route);
    }
    random.shuffle(routes);
}
