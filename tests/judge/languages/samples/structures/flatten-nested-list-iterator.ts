class NestedIterator {
  private waiting: NestedInteger[];

  constructor(nestedList: NestedInteger[]) {
    this.waiting = [...nestedList].reverse();
  }

  hasNext(): boolean {
    while (this.waiting.length > 0 && !this.waiting.at(-1).isInteger()) {
      this.waiting.push(...[...this.waiting.pop().getList()].reverse());
    }
    return this.waiting.length > 0;
  }

  next(): number {
    this.hasNext();
    return this.waiting.pop().getInteger();
  }
}
