// expect: wrong-answer
// Orders tweets by id.

use std::collections::{BinaryHeap, HashMap, HashSet};

#[derive(Default)]
struct Twitter {
    clock: u32,
    tweets: HashMap<i32, Vec<(u32, i32)>>,
    followees: HashMap<i32, HashSet<i32>>,
}

impl Twitter {
    fn new() -> Self {
        Self::default()
    }

    fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
        self.clock += 1;
        self.tweets.entry(user_id).or_default().push((tweet_id as u32, tweet_id));
    }

    fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
        let authors = self.followees.get(&user_id).into_iter().flatten().chain([&user_id]);
        let mut latest: BinaryHeap<_> = authors.filter_map(|author| self.tweets.get(author)?.split_last()).collect();
        let mut feed = Vec::new();
        while feed.len() < 10 {
            let Some((&(_, tweet_id), earlier)) = latest.pop() else { break };
            feed.push(tweet_id);
            latest.extend(earlier.split_last());
        }
        feed
    }

    fn follow(&mut self, follower_id: i32, followee_id: i32) {
        self.followees.entry(follower_id).or_default().insert(followee_id);
    }

    fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
        self.followees.entry(follower_id).or_default().remove(&followee_id);
    }
}
