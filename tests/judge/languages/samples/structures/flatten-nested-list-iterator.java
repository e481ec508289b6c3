// A repository's own stand-in, which the judge's class replaces.
interface NestedInteger {
    boolean isInteger();

    Integer getInteger();

    List<NestedInteger> getList();
}

public class NestedIterator implements Iterator<Integer> {
    private final Queue<Integer> numbers = new ArrayDeque<>();

    public NestedIterator(List<NestedInteger> nestedList) {
        nestedList.forEach(this::flatten);
    }

    private void flatten(NestedInteger nested) {
        if (nested.isInteger()) numbers.add(nested.getInteger());
        else nested.getList().forEach(this::flatten);
    }

    @Override
    public Integer next() {
        return numbers.remove();
    }

    @Override
    public boolean hasNext() {
        return !numbers.isEmpty();
    }
}
