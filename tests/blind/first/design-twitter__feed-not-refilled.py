# Mistake: Each feed is kept trimmed to ten tweets, and an unfollow filters it without refilling it.
# Breaks on: Unfollowing someone whose tweets had pushed older ones out of the feed.

from collections import defaultdict


class Twitter:
    def __init__(self):
        self.time = 0
        self.posts = defaultdict(list)
        self.feeds = defaultdict(list)
        self.fans = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.time += 1
        tweet = (self.time, userId, tweetId)
        self.posts[userId].append(tweet)
        for user in self.fans[userId] | {userId}:
            self.feeds[user] = [tweet] + self.feeds[user][:9]

    def getNewsFeed(self, userId: int) -> List[int]:
        return [t[2] for t in self.feeds[userId]]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.fans[followeeId].add(followerId)
        merged = set(self.feeds[followerId] + self.posts[followeeId][-10:])
        self.feeds[followerId] = sorted(merged, reverse=True)[:10]

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.fans[followeeId].discard(followerId)
        self.feeds[followerId] = [
            t for t in self.feeds[followerId] if t[1] != followeeId
        ]
