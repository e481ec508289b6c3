package design;

import java.time.Instant;
import java.util.*;

public class DesignTwitter {
    record Tweet(int id, int time, Tweet prev) {}

    static class Twitter {
        private final Map<Integer, Tweet> latest = new HashMap<>();
        private final Map<Integer, Set<Integer>> follows = new HashMap<>();
        private int clock;

        public Twitter() {}

        public void postTweet(int userId, int tweetId) {
            latest.put(userId, new Tweet(tweetId, clock++, latest.get(userId)));
        }

        public List<Integer> getNewsFeed(int userId) {
            Set<Integer> users = new HashSet<>(of(userId));
            users.add(userId);
            PriorityQueue<Tweet> pq = new PriorityQueue<>((a, b) -> b.time() - a.time());
            users.stream().map(latest::get).filter(Objects::nonNull).forEach(pq::add);
            List<Integer> feed = new ArrayList<>();
            while (!pq.isEmpty() && feed.size() < 10) {
                Tweet t = pq.poll();
                feed.add(t.id());
                if (t.prev() != null) pq.add(t.prev());
            }
            return feed;
        }

        public void follow(int followerId, int followeeId) {
            of(followerId).add(followeeId);
        }

        public void unfollow(int followerId, int followeeId) {
            of(followerId).remove(followeeId);
        }

        private Set<Integer> of(int user) {
            return follows.computeIfAbsent(user, k -> new HashSet<>());
        }
    }

    public static void main(String... args) {
        Twitter t = new Twitter();
        t.postTweet(1, 5);
        System.out.println(t.getNewsFeed(1));
    }
}
