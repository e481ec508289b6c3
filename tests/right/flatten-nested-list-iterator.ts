interface NestedInteger {
  isInteger(): boolean;
  getInteger(): number | null;
  getList(): NestedInteger[];
}

function* walk(list: NestedInteger[]): Generator<number> {
  for (const x of list) {
    if (x.isInteger()) yield x.getInteger()!;
    else yield* walk(x.getList());
  }
}

export class NestedIterator {
  private readonly gen: Generator<number>;
  private ahead: IteratorResult<number>;

  constructor(nestedList: NestedInteger[]) {
    this.gen = walk(nestedList);
    this.ahead = this.gen.next();
  }

  hasNext(): boolean {
    return !this.ahead.done;
  }

  next(): number {
    const v = this.ahead.value as number;
    this.ahead = this.gen.next();
    return v;
  }
}
