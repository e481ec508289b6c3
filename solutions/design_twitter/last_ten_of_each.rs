// Only an author's last ten tweets can be in a feed. Collect those, and keep the ten latest.
// Time O(f log f) a feed for f followees and O(1) for other calls, space O(n).

use std::collections::{HashMap, HashSet};

const FEED_LENGTH: usize = 10;

#[derive(Default)]
struct Twitter {
    timeline: Vec<i32>,
    positions: HashMap<i32, Vec<usize>>,
    followees: HashMap<i32, HashSet<i32>>,
}

impl Twitter {
    fn new() -> Self {
        Self::default()
    }

    fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
        self.positions.entry(user_id).or_default().push(self.timeline.len());
        self.timeline.push(tweet_id);
    }

    fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
        let mut recent: Vec<usize> = Vec::new();
        for author in self.followees.get(&user_id).into_iter().flatten().chain([&user_id]) {
            if let Some(positions) = self.positions.get(author) {
                recent.extend(positions.iter().rev().take(FEED_LENGTH));
            }
        }
        recent.sort_unstable();
        recent.iter().rev().take(FEED_LENGTH).map(|&position| self.timeline[position]).collect()
    }

    fn follow(&mut self, follower_id: i32, followee_id: i32) {
        self.followees.entry(follower_id).or_default().insert(followee_id);
    }

    fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
        self.followees.entry(follower_id).or_default().remove(&followee_id);
    }
}
