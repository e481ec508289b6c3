# Keep each user's tweets in order, and merge the newest with a heap.
# A feed takes O(f) time for f followed users, and every other call O(1).
class Twitter:
    def __init__(self):
        self.time = 0
        self.tweets = defaultdict(list)
        self.following = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.time += 1
        self.tweets[userId].append((self.time, tweetId))

    def getNewsFeed(self, userId: int) -> List[int]:
        heap = []
        for user in self.following[userId] | {userId}:
            if self.tweets[user]:
                index = len(self.tweets[user]) - 1
                time, tweet = self.tweets[user][index]
                heap.append((-time, tweet, user, index))
        heapq.heapify(heap)
        feed = []
        while heap and len(feed) < 10:
            _, tweet, user, index = heapq.heappop(heap)
            feed.append(tweet)
            if index > 0:
                time, tweet = self.tweets[user][index - 1]
                heapq.heappush(heap, (-time, tweet, user, index - 1))
        return feed

    def follow(self, followerId: int, followeeId: int) -> None:
        self.following[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.following[followerId].discard(followeeId)
