class HitCounter {
    private final Deque<int[]> seconds = new ArrayDeque<>();
    private int total = 0;

    public HitCounter() {}

    private void expire(int now) {
        if (!seconds.isEmpty() && now - seconds.peekFirst()[0] >= 300) {
            total -= seconds.pollFirst()[1];
        }
    }

    public void hit(int timestamp) {
        expire(timestamp);
        if (seconds.isEmpty() || seconds.peekLast()[0] != timestamp) {
            seconds.addLast(new int[] {timestamp, 0});
        }
        seconds.peekLast()[1]++;
        total++;
    }

    public int getHits(int timestamp) {
        expire(timestamp);
        return total;
    }
}
