fn validate(calls: &[Call]) -> Result<(), String> {
    let mut ids = HashSet::new();
    for call in calls {
        match *call {
            Call::PostTweet(_, id) if !ids.insert(id) => return Err(format!("two tweets have the id {id}")),
            Call::Follow(a, b) | Call::Unfollow(a, b) if a == b => {
                return Err(format!("user {a} cannot follow or unfollow themselves"));
            }
            _ => {}
        }
    }
    Ok(())
}

/// Draws users from a small pool, so that feeds fill up and an unfollow often undoes a follow. The largest inputs use only
/// kinds in which a reader sees a small part of all tweets, because sorting those for each feed is a fair solution.
fn generate(random: &mut Random, kind: &str, calls: &mut Vec<Call>) {
    if kind == "quiet-feed" {
        bury_a_feed(random, calls);
        return;
    }
    let count = calls.len();
    let most = if kind == "duplicates" { 3 } else { (count / 60).clamp(3, 500) };
    let crowd = random.between(most as i32 / 2, most as i32).max(2) as usize;
    let mut users = random.distinct(crowd, 1, 500);
    let mut ids = random.distinct(count.min(10_001), 0, 10_000);
    if kind == "extremes" {
        users = vec![1, 2, 499, 500];
    }
    let mut follows = Vec::new();
    for call in &mut calls[1..] {
        let first = random.below(users.len());
        let user = users[first];
        let other = users[(first + 1 + random.below(users.len() - 1)) % users.len()];
        *call = match random.below(10) {
            _ if random.chance(0.25) => Call::GetNewsFeed(user),
            0..6 if !ids.is_empty() => Call::PostTweet(user, ids.swap_remove(0)),
            6 if !follows.is_empty() && random.chance(0.7) => {
                let (user, other) = random.pick(&follows);
                Call::Unfollow(user, other)
            }
            6 => Call::Unfollow(user, other),
            _ => {
                follows.push((user, other));
                Call::Follow(user, other)
            }
        };
    }
    calls[count - 1] = Call::GetNewsFeed(random.pick(&users));
}

/// A reader follows a friend who posts once. A stranger then posts a great deal, and the reader keeps asking for a feed.
fn bury_a_feed(random: &mut Random, calls: &mut [Call]) {
    let users = random.distinct(3, 1, 500);
    let (reader, friend, stranger) = (users[0], users[1], users[2]);
    let mut ids = random.distinct((calls.len() / 2).min(10_001), 0, 10_000);
    for (index, call) in calls.iter_mut().enumerate().skip(1) {
        *call = if index == 1 {
            Call::Follow(reader, friend)
        } else if let Some(id) = ids.pop() {
            Call::PostTweet(if index == 2 { friend } else { stranger }, id)
        } else {
            Call::GetNewsFeed(reader)
        };
    }
}
