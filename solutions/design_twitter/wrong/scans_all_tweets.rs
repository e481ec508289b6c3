// expect: time-limit
// Keeps all tweets in one list, and reads it backwards for a feed. A user whose
// friends seldom post pays for the tweets of everyone else: O(n) a feed.

use std::collections::{HashMap, HashSet};

#[derive(Default)]
struct Twitter {
    timeline: Vec<(i32, i32)>,
    followees: HashMap<i32, HashSet<i32>>,
}

impl Twitter {
    fn new() -> Self {
        Self::default()
    }

    fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
        self.timeline.push((user_id, tweet_id));
    }

    fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
        let followees = self.followees.get(&user_id);
        let is_shown = |author| author == user_id || followees.is_some_and(|set| set.contains(&author));
        let shown = self.timeline.iter().rev().filter(|&&(author, _)| is_shown(author));
        shown.take(10).map(|&(_, tweet_id)| tweet_id).collect()
    }

    fn follow(&mut self, follower_id: i32, followee_id: i32) {
        self.followees.entry(follower_id).or_default().insert(followee_id);
    }

    fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
        self.followees.entry(follower_id).or_default().remove(&followee_id);
    }
}
