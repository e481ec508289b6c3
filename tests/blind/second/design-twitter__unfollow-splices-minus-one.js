// Mistake: Unfollowing splices at the result of indexOf without checking it, so minus one removes the last followee.
// Breaks on: It fails on unfollowing a stranger while following someone else.
class Twitter {
    constructor() {
        this.tweets = [];
        this.following = Array.from({ length: 501 }, () => []);
    }

    postTweet(userId, tweetId) {
        this.tweets.push([userId, tweetId]);
    }

    getNewsFeed(userId) {
        const authors = new Set([userId, ...this.following[userId]]);
        const feed = [];
        for (let i = this.tweets.length - 1; i >= 0 && feed.length < 10; i--) {
            if (authors.has(this.tweets[i][0])) feed.push(this.tweets[i][1]);
        }
        return feed;
    }

    follow(followerId, followeeId) {
        const list = this.following[followerId];
        if (!list.includes(followeeId)) list.push(followeeId);
    }

    unfollow(followerId, followeeId) {
        const list = this.following[followerId];
        list.splice(list.indexOf(followeeId), 1);
    }
}
