class RandomizedSet {
    vector<int> v;
    unordered_map<int, int> pos;
public:
    RandomizedSet() { srand(time(NULL)); }

    bool insert(int val) {
        if (!pos.emplace(val, v.size()).second) return false;
        v.push_back(val);
        return true;
    }

    bool remove(int val) {
        if (!pos.count(val)) return false;
        int i = pos[val];
        v[i] = v.back();
        pos[v[i]] = i;
        v.pop_back();
        pos.erase(val);
        return true;
    }

    int getRandom() { return v[rand() % v.size()]; }
};
