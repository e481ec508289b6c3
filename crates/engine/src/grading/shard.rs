//! Splits a class's work among machines.

use std::str::FromStr;

/// One of `count` shards, from 1.
#[derive(Clone, Copy)]
pub struct ShardNumber {
    pub index: u16,
    pub count: u16,
}

impl FromStr for ShardNumber {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some((index, count)) = text.split_once('/')
            && let Ok(index) = index.parse()
            && let Ok(count) = count.parse()
            && (1..=count).contains(&index)
        {
            return Ok(Self { index, count });
        }
        Err("write it as I/N with I from 1 to N, such as 2/3")
    }
}

impl ShardNumber {
    /// This shard's share of the tasks, in their order.
    /// They are dealt like cards, and those that take work are dealt first, so that each shard gets as many of them.
    pub(super) fn share<T>(self, tasks: Vec<T>, takes_work: impl Fn(&T) -> bool) -> Vec<T> {
        let mut next_with_work = 0;
        let mut next_without_work = tasks.iter().filter(|task| takes_work(task)).count();
        let mut share = Vec::new();
        for task in tasks {
            let turn = if takes_work(&task) { &mut next_with_work } else { &mut next_without_work };
            let shard_in_turn = *turn % usize::from(self.count) + 1;
            *turn += 1;
            if shard_in_turn == usize::from(self.index) {
                share.push(task);
            }
        }
        share
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_is_shared_evenly_wherever_the_absent_solutions_fall() {
        // Dealt in their own order, all three capitals would go to the first shard.
        let share = |index| ShardNumber { index, count: 2 }.share("AbCdEf".chars().collect(), char::is_ascii_uppercase);
        assert_eq!(share(1), ['A', 'd', 'E']);
        assert_eq!(share(2), ['b', 'C', 'f']);
    }
}
