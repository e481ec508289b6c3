type RandomizedSet struct {
    pos  map[int]int
    vals []int
}

func Constructor() RandomizedSet {
    return RandomizedSet{pos: map[int]int{}}
}

func (this *RandomizedSet) Insert(val int) bool {
    if _, ok := this.pos[val]; ok {
        return false
    }
    this.pos[val] = len(this.vals)
    this.vals = append(this.vals, val)
    return true
}

func (this *RandomizedSet) Remove(val int) bool {
    i, ok := this.pos[val]
    if !ok {
        return false
    }
    n := len(this.vals) - 1
    this.vals[i] = this.vals[n]
    this.pos[this.vals[i]] = i
    this.vals = this.vals[:n]
    delete(this.pos, val)
    return true
}

func (this *RandomizedSet) GetRandom() int {
    return this.vals[rand.Intn(len(this.vals))]
}

/**
 * Your RandomizedSet object will be instantiated and called as such:
 * obj := Constructor();
 * param_1 := obj.Insert(val);
 */
