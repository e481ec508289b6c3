/**
 * // This is the interface that allows for creating nested lists.
 * // You should not implement it, or speculate about its implementation
 * public interface NestedInteger {
 *     public boolean isInteger();
 *     public Integer getInteger();
 *     public List<NestedInteger> getList();
 * }
 */
public class NestedIterator implements Iterator<Integer> {
    private final Deque<NestedInteger> dq;

    public NestedIterator(List<NestedInteger> nestedList) {
        dq = new ArrayDeque<>(nestedList);
    }

    @Override
    public Integer next() {
        return hasNext() ? dq.pollFirst().getInteger() : null;
    }

    @Override
    public boolean hasNext() {
        while (!dq.isEmpty() && !dq.peekFirst().isInteger()) {
            List<NestedInteger> l = dq.pollFirst().getList();
            for (int i = l.size() - 1; i >= 0; i--) dq.addFirst(l.get(i));
        }
        return !dq.isEmpty();
    }
}

/**
 * Your NestedIterator object will be instantiated and called as such:
 * NestedIterator i = new NestedIterator(nestedList);
 * while (i.hasNext()) v[f()] = i.next();
 */
