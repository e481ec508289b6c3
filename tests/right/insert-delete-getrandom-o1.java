import java.util.concurrent.ThreadLocalRandom;

class RandomizedSet {
    List<Integer> vals = new ArrayList<>();
    Map<Integer, Integer> pos = new HashMap<>();

    public RandomizedSet() {}

    public boolean insert(int val) {
        if (pos.putIfAbsent(val, vals.size()) != null) return false;
        return vals.add(val);
    }

    public boolean remove(int val) {
        Integer i = pos.get(val);
        if (i == null) return false;
        int last = vals.get(vals.size() - 1);
        vals.set(i, last);
        pos.put(last, i);
        vals.remove(vals.size() - 1);
        pos.remove(val);
        return true;
    }

    public int getRandom() {
        return vals.get(ThreadLocalRandom.current().nextInt(vals.size()));
    }
}

/**
 * Your RandomizedSet object will be instantiated and called as such:
 * RandomizedSet obj = new RandomizedSet();
 * boolean param_1 = obj.insert(val);
 */
