# Each user has a list of stamped tweets. A feed merges the authors' lists from
# their ends, with a heap of the latest unread tweet of each.
# Time O(f) a feed for f followees and O(1) for other calls, space O(n).

import heapq
from collections import defaultdict


class Twitter:
    def __init__(self) -> None:
        self.clock = 0
        self.tweets: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        self.followees: defaultdict[int, set[int]] = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.clock -= 1  # It runs backwards, so that heapq pops the newest.
        self.tweets[userId].append((self.clock, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        authors = self.followees[userId] | {userId}
        latest = [(tweets[-1], author, len(tweets) - 1) for author in authors if (tweets := self.tweets[author])]
        heapq.heapify(latest)
        feed: list[int] = []
        while latest and len(feed) < 10:
            (_, tweet_id), author, index = heapq.heappop(latest)
            feed.append(tweet_id)
            if index > 0:
                heapq.heappush(latest, (self.tweets[author][index - 1], author, index - 1))
        return feed

    def follow(self, followerId: int, followeeId: int) -> None:
        self.followees[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.followees[followerId].discard(followeeId)
