class TimeMap {
    private Map<String, List<Pair<Integer, String>>> map;

    public TimeMap() {
        map = new HashMap<>();
    }

    public void set(String key, String value, int timestamp) {
        map.computeIfAbsent(key, k -> new ArrayList<>()).add(new Pair<>(timestamp, value));
    }

    public String get(String key, int timestamp) {
        var list = map.get(key);
        if (list == null) return "";
        int l = 0, r = list.size();
        while (l < r) {
            int m = (l + r) / 2;
            if (list.get(m).getKey() <= timestamp) l = m + 1;
            else r = m;
        }
        return l == 0 ? "" : list.get(l - 1).getValue();
    }
}
