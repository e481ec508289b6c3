// A hash map points into a list that is kept in order of use. Each call takes O(1) time.
class LRUCache {
    int capacity;
    list<pair<int, int>> items;
    unordered_map<int, list<pair<int, int>>::iterator> cache;

public:
    LRUCache(int capacity) {
        this->capacity = capacity;
    }

    int get(int key) {
        if (cache.find(key) == cache.end()) return -1;
        items.splice(items.begin(), items, cache[key]);
        return cache[key]->second;
    }

    void put(int key, int value) {
        if (cache.count(key)) items.erase(cache[key]);
        items.push_front({key, value});
        cache[key] = items.begin();
        if (cache.size() > capacity) {
            cache.erase(items.back().first);
            items.pop_back();
        }
    }
};
