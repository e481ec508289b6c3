# Mistake: Each followed user contributes their first ten tweets instead of their last ten.
# Breaks on: It fails on a followed user with more than ten tweets.
class Twitter:
    def __init__(self):
        self.clock = 0
        self.tweets = defaultdict(list)
        self.following = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.clock += 1
        self.tweets[userId].append((self.clock, tweetId))

    def getNewsFeed(self, userId: int) -> List[int]:
        feed = self.tweets[userId][-10:]
        for other in self.following[userId]:
            feed += self.tweets[other][:10]
        return [tweet for _, tweet in heapq.nlargest(10, feed)]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.following[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.following[followerId].discard(followeeId)
