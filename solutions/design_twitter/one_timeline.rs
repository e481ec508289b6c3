// Keep all tweets in one list, so that a tweet's place is its time. Each tweet points to its author's
// previous one, and a feed follows those links for ten steps from each author that it shows.
// Time O(f log f) a feed for f followees and O(1) for other calls, space O(n).

use std::collections::{HashMap, HashSet};

struct Tweet {
    id: i32,
    previous: Option<usize>,
}

#[derive(Default)]
struct Twitter {
    timeline: Vec<Tweet>,
    latest: HashMap<i32, usize>,
    followees: HashMap<i32, HashSet<i32>>,
}

impl Twitter {
    fn new() -> Self {
        Self::default()
    }

    fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
        let previous = self.latest.insert(user_id, self.timeline.len());
        self.timeline.push(Tweet { id: tweet_id, previous });
    }

    fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
        let mut authors = self.followees.get(&user_id).cloned().unwrap_or_default();
        authors.insert(user_id);
        let mut places = Vec::new();
        for author in authors {
            let latest = self.latest.get(&author).copied();
            places.extend(std::iter::successors(latest, |&place| self.timeline[place].previous).take(10));
        }
        places.sort_unstable();
        places.iter().rev().take(10).map(|&place| self.timeline[place].id).collect()
    }

    fn follow(&mut self, follower_id: i32, followee_id: i32) {
        self.followees.entry(follower_id).or_default().insert(followee_id);
    }

    fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
        self.followees.entry(follower_id).or_default().remove(&followee_id);
    }
}
