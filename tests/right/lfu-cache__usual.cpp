class LFUCache {
public:
    LFUCache(int capacity) : capacity(capacity) {}

    int get(int key) {
        auto it = entries.find(key);
        if (it == entries.end()) return -1;
        touch(key, it->second);
        return it->second.value;
    }

    void put(int key, int value) {
        auto it = entries.find(key);
        if (it != entries.end()) {
            it->second.value = value;
            touch(key, it->second);
            return;
        }
        if ((int)entries.size() == capacity) {
            list<int>& keys = buckets[minFreq];
            entries.erase(keys.back());
            keys.pop_back();
        }
        minFreq = 1;
        buckets[1].push_front(key);
        entries[key] = {value, 1, buckets[1].begin()};
    }

private:
    struct Entry {
        int value;
        int freq;
        list<int>::iterator position;
    };

    int capacity;
    int minFreq = 0;
    unordered_map<int, Entry> entries;
    unordered_map<int, list<int>> buckets;

    void touch(int key, Entry& entry) {
        list<int>& from = buckets[entry.freq];
        from.erase(entry.position);
        if (from.empty()) {
            buckets.erase(entry.freq);
            if (minFreq == entry.freq) minFreq++;
        }
        entry.freq++;
        list<int>& to = buckets[entry.freq];
        to.push_front(key);
        entry.position = to.begin();
    }
};
