import "container/list"

type entry struct{ key, value, freq int }

type LFUCache struct {
	capacity, minFreq int
	nodes             map[int]*list.Element
	buckets           map[int]*list.List
}

func Constructor(capacity int) LFUCache {
	return LFUCache{capacity: capacity, nodes: map[int]*list.Element{}, buckets: map[int]*list.List{}}
}

func (this *LFUCache) add(e *entry) {
	if this.buckets[e.freq] == nil {
		this.buckets[e.freq] = list.New()
	}
	this.nodes[e.key] = this.buckets[e.freq].PushFront(e)
}

func (this *LFUCache) touch(el *list.Element) *entry {
	e := el.Value.(*entry)
	b := this.buckets[e.freq]
	b.Remove(el)
	if b.Len() == 0 {
		delete(this.buckets, e.freq)
		if this.minFreq == e.freq {
			this.minFreq++
		}
	}
	e.freq++
	this.add(e)
	return e
}

func (this *LFUCache) Get(key int) int {
	if el, ok := this.nodes[key]; ok {
		return this.touch(el).value
	}
	return -1
}

func (this *LFUCache) Put(key int, value int) {
	if el, ok := this.nodes[key]; ok {
		this.touch(el).value = value
		return
	}
	if len(this.nodes) == this.capacity {
		b := this.buckets[this.minFreq]
		delete(this.nodes, b.Remove(b.Back()).(*entry).key)
	}
	this.add(&entry{key, value, 1})
	this.minFreq = 1
}
