/// Random genes are never one letter apart, so this grows the bank by mutations, as a chain or a tangle.
fn generate(random: &mut Random, kind: &str, start_gene: &mut String, end_gene: &mut String, bank: &mut Vec<String>) {
    let count = random.between(bank.len() as i32, 10) as usize;
    let width = if ["tangle", "duplicates"].contains(&kind) { 2 + random.below(2) } else { 8 };
    let places = random.distinct(width, 0, 7);
    let mut genes = vec![start_gene.clone()];
    while genes.len() <= count {
        let mut gene =
            if kind != "chain" && random.chance(0.25) { random.pick(&genes) } else { genes[genes.len() - 1].clone() };
        let place = random.pick(&places) as usize;
        gene.replace_range(place..=place, &random.word(1, "ACGT"));
        if kind == "duplicates" || !genes.contains(&gene) {
            genes.push(gene);
        }
    }
    *end_gene = genes[count].clone();
    *bank = genes.split_off(1);
    if kind == "broken" && count > 0 {
        bank.remove(random.below(count));
    }
    random.shuffle(bank);
}
