var LFUCache = function(capacity) {
    this.capacity = capacity;
    this.map = new Map();
    this.clock = 0;
};

LFUCache.prototype.get = function(key) {
    const e = this.map.get(key);
    if (!e) return -1;
    e.uses++;
    e.time = ++this.clock;
    return e.value;
};

LFUCache.prototype.put = function(key, value) {
    if (this.map.has(key)) {
        this.get(key);
        this.map.get(key).value = value;
        return;
    }
    if (this.map.size === this.capacity) {
        let worst = null;
        for (const e of this.map.values()) {
            if (!worst || e.uses < worst.uses || (e.uses === worst.uses && e.time < worst.time)) worst = e;
        }
        this.map.delete(worst.key);
    }
    this.map.set(key, { key, value, uses: 1, time: ++this.clock });
};
