# Gather the tweets of everyone that the user follows, and sort them for each feed.
# A feed takes O(t log t) time for t such tweets, and every other call O(1).
class Twitter:
    def __init__(self):
        self.time = 0
        self.tweets = defaultdict(list)
        self.following = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.time += 1
        self.tweets[userId].append((self.time, tweetId))

    def getNewsFeed(self, userId: int) -> List[int]:
        visible = []
        for user in self.following[userId] | {userId}:
            visible.extend(self.tweets[user])
        visible.sort(reverse=True)
        return [tweet for _, tweet in visible[:10]]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.following[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.following[followerId].discard(followeeId)
