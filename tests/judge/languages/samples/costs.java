class Solution {
    // Each input must find it empty.
    static final Set<Integer> seen = new HashSet<>();

    public int size(int[] a, int way) {
        if (way == 0) return a.length + seen.size();
        List<Integer> list = Arrays.stream(a).boxed().collect(Collectors.toCollection(ArrayList::new));
        switch (way) {
            case 1 -> list.forEach(x -> seen.add(seen.contains(-x) ? 0 : x));
            case 2 -> list.forEach(x -> list.contains(-x - 1));
            case 3 -> { while (!list.isEmpty()) list.remove(0); }
            default -> Arrays.sort(a);
        }
        return a.length;
    }
}
