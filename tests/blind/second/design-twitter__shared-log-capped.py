# Mistake: Only the latest 100 tweets of the whole service are kept.
# Breaks on: It fails on a user whose tweet is followed by 100 tweets of a stranger.
class Twitter:
    def __init__(self):
        self.recent = deque(maxlen=100)
        self.following = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.recent.appendleft((userId, tweetId))

    def getNewsFeed(self, userId: int) -> List[int]:
        authors = self.following[userId] | {userId}
        return [tweet for user, tweet in self.recent if user in authors][:10]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.following[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.following[followerId].discard(followeeId)
