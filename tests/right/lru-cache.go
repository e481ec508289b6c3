type entry struct{ key, val int }

type LRUCache struct {
    cap int
    l   *list.List
    m   map[int]*list.Element
}

func Constructor(capacity int) LRUCache {
    return LRUCache{capacity, list.New(), map[int]*list.Element{}}
}

func (c *LRUCache) Get(key int) int {
    e := c.m[key]
    if e == nil {
        return -1
    }
    c.l.MoveToFront(e)
    return e.Value.(entry).val
}

func (c *LRUCache) Put(key int, value int) {
    if e := c.m[key]; e != nil {
        c.l.Remove(e)
    }
    c.m[key] = c.l.PushFront(entry{key, value})
    if len(c.m) > c.cap {
        delete(c.m, c.l.Remove(c.l.Back()).(entry).key)
    }
}
