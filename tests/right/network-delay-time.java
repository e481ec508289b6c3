record Edge(int to, int w) {}

class Solution {
    public int networkDelayTime(int[][] times, int n, int k) {
        Map<Integer, List<Edge>> g = new HashMap<>();
        for (var t : times) g.computeIfAbsent(t[0], x -> new ArrayList<>()).add(new Edge(t[1], t[2]));
        PriorityQueue<Edge> pq = new PriorityQueue<>(Comparator.comparingInt(Edge::w));
        BitSet done = new BitSet();
        pq.add(new Edge(k, 0));
        while (!pq.isEmpty()) {
            var cur = pq.poll();
            if (done.get(cur.to())) continue;
            done.set(cur.to());
            if (--n == 0) return cur.w();
            for (var e : g.getOrDefault(cur.to(), List.of())) pq.add(new Edge(e.to(), e.w() + cur.w()));
        }
        return -1;
    }
}
