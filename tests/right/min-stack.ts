class MyStack<T> {
  private items: T[] = [];
  push(x: T): void { this.items.push(x); }
  pop(): T | undefined { return this.items.pop(); }
  get peek(): T | undefined { return this.items[this.items.length - 1]; }
}

export default class MinStack {
  private s = new MyStack<{ val: number; min: number }>();

  public push(val: number): void {
    this.s.push({ val, min: Math.min(val, this.s.peek?.min ?? Infinity) });
  }
  public pop(): void { this.s.pop(); }
  public top(): number { return this.s.peek!.val; }
  public getMin(): number { return this.s.peek!.min; }
}

if (require.main === module) {
  const s = new MinStack();
  s.push(3);
  console.log(s.getMin());
}
