class LRUCache {
    private map = new Map<number, number>();

    constructor(private readonly capacity: number) {}

    get(key: number): number {
        const v = this.map.get(key);
        if (v === undefined) return -1;
        this.put(key, v);
        return v;
    }

    put(key: number, value: number): void {
        this.map.delete(key);
        this.map.set(key, value);
        if (this.map.size > this.capacity) this.map.delete(this.map.keys().next().value!);
    }
}
