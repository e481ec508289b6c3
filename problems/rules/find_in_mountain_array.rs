fn get(_target: i32, mountain: &[i32], index: i32) -> Result<i32, String> {
    let item = usize::try_from(index).ok().and_then(|index| mountain.get(index));
    item.copied().ok_or_else(|| format!("the index must be from 0 to {}", mountain.len() - 1))
}

fn length(_target: i32, mountain: &[i32]) -> Result<i32, String> {
    Ok(mountain.len() as i32)
}

fn validate(_target: i32, mountain: &[i32]) -> Result<(), String> {
    let rises = mountain.windows(2).take_while(|pair| pair[0] < pair[1]).count();
    let falls = mountain.windows(2).skip(rises).take_while(|pair| pair[0] > pair[1]).count();
    if rises > 0 && falls > 0 && rises + falls + 1 == mountain.len() {
        Ok(())
    } else {
        Err("mountainArr must rise strictly, and then fall strictly".into())
    }
}

/// Both sides come from one range, so they often share values.
fn generate(random: &mut Random, _kind: &str, target: &mut i32, mountain: &mut Vec<i32>) {
    let length = mountain.len();
    let peak = mountain.iter().copied().max().unwrap_or(0).max(length as i32);
    let lowest = random.pick(&[0, (peak - 2 * length as i32).max(0)]);
    let anywhere = 1 + random.below(length - 2);
    let before_peak = random.pick(&[1, length - 2, anywhere, anywhere]);
    let [rising, falling] = [before_peak, length - 1 - before_peak]
        .map(|count| BTreeSet::from_iter(random.distinct(count, lowest, peak - 1)));
    *mountain = rising.into_iter().chain([peak]).chain(falling.into_iter().rev()).collect();
    let item = random.pick(mountain);
    *target = random.pick(&[item, item, item, (item - 1).max(0), *target]);
}
