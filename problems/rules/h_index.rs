/// In a short random list every paper counts. This brings the citations down to where the answer is in doubt.
fn generate(random: &mut Random, kind: &str, citations: &mut Vec<i32>) {
    let most = (citations.len() as i32 + 1).min(1000);
    if kind == "near-the-count" {
        citations.fill_with(|| random.between(0, most));
    }
    if kind == "plateau" {
        // About `level` papers have `level` citations or a great many, and the rest fall short.
        let level = random.between(1, most);
        let (above, below) = (random.pick(&[level, 1000]), random.pick(&[0, level - 1]));
        let papers = (level + random.between(-1, 1)) as usize;
        citations.fill(below);
        citations.iter_mut().take(papers).for_each(|count| *count = above);
        random.shuffle(citations);
    }
}
