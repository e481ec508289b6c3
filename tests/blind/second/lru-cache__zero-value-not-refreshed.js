// Mistake: A key is moved to the recent end only when its value is truthy.
// Breaks on: It fails on a get of a key whose value is zero, followed by an eviction.
class LRUCache {
    constructor(capacity) {
        this.capacity = capacity;
        this.map = new Map();
    }

    get(key) {
        const value = this.map.get(key);
        if (value) {
            this.map.delete(key);
            this.map.set(key, value);
        }
        return value ?? -1;
    }

    put(key, value) {
        this.map.delete(key);
        this.map.set(key, value);
        if (this.map.size > this.capacity) {
            this.map.delete(this.map.keys().next().value);
        }
    }
}
