// The globals that every solution has: those of Node, of the driver's `surroundings.cjs`, and of LeetCode's libraries.
// A solution is compiled as a module, so its own names hide these. What is only passed through is left untyped.

declare let console: Record<string, (...items: any[]) => void>;
declare let process: any, require: any, module: any, exports: any, global: any, Buffer: any;
declare let performance: any, crypto: any, TextEncoder: any, TextDecoder: any, URL: any;
declare let setTimeout: any, clearTimeout: any, setInterval: any, clearInterval: any, queueMicrotask: any;
declare function structuredClone<T>(value: T): T;
declare function atob(text: string): string;
declare function btoa(text: string): string;

// A file's own tests compile, and never run.
declare let describe: any, it: any, test: any, expect: any, jest: any, Deno: any;
declare let beforeAll: any, beforeEach: any, afterAll: any, afterEach: any;

/** These types are in a namespace, so that they take no name from a solution. */
declare namespace $Libraries {
  type Compare<T> = (a: T, b: T) => number;
  type Gives<Result> = <_A = any, _B = any, _C = any>(...items: any[]) => Result;

  // Of a result that is only `any`, `Object.values` and `new Set` would make items that are `unknown`.
  type GivesArray =
    | "chunk" | "compact" | "concat" | "difference" | "drop" | "fill" | "filter" | "flatMap" | "flatten"
    | "flattenDeep" | "intersection" | "keys" | "map" | "orderBy" | "range" | "reverse" | "shuffle" | "slice"
    | "sortBy" | "take" | "times" | "toPairs" | "union" | "uniq" | "uniqBy" | "uniqWith" | "unzip" | "values"
    | "without" | "xor" | "zip";
  type GivesObject = "countBy" | "fromPairs" | "groupBy" | "invert" | "keyBy" | "mapValues" | "zipObject";
  interface Lodash extends Record<GivesArray, Gives<any[]>>, Record<GivesObject, Gives<Record<string, any>>> {
    (value: any): any;
    [name: string]: Gives<any>;
  }

  /** A key, or the options that a priority queue took before version 6. */
  type Order<T> = ((item: T) => unknown) | { compare?: Compare<T>; priority?: (item: any) => unknown };

  class Collection<T> {
    size(): number;
    isEmpty(): boolean;
    toArray(): T[];
    clear(): void;
  }

  class Line<T> extends Collection<T> {
    enqueue(item: T, priority?: unknown): this;
    push(item: T): this;
    dequeue(): T;
    pop(): T;
    front(): T;
    back(): T;
    contains(wanted: T | ((item: T) => boolean)): boolean;
  }

  class PriorityLine<T> extends Line<T> {
    [Symbol.iterator](): Iterator<T>;
    remove(test: (item: T) => boolean): T[];
    fix(): this;
    static fromArray<T>(items: T[], order?: (a: T, b: T) => unknown): PriorityLine<T>;
    static from(pairs: Iterable<any[]>): PriorityLine<any>;
  }

  class AnyHeap<T> extends Collection<T> {
    [Symbol.iterator](): Iterator<T>;
    insert(item: T): this;
    push(item: T): this;
    extractRoot(): T;
    pop(): T;
    root(): T;
    top(): T;
    leaf(): T;
    sort(): T[];
    fix(): this;
    isValid(): boolean;
    clone(): this;
    static heapify<T>(items: T[], order?: (a: T, b: T) => unknown): AnyHeap<T>;
    static isHeapified<T>(items: T[], order?: (a: T, b: T) => unknown): boolean;
  }

  class Untyped {
    constructor(...items: any[]);
    [member: string]: any;
    static [member: string]: any;
  }
}

declare let _: $Libraries.Lodash;

declare class PriorityQueue<T = any> extends $Libraries.PriorityLine<T> {
  constructor(compare: $Libraries.Compare<T> | { compare: $Libraries.Compare<T> }, items?: T[]);
}
declare class MinPriorityQueue<T = any> extends $Libraries.PriorityLine<T> {
  constructor(order?: $Libraries.Order<T>, items?: T[]);
}
declare class MaxPriorityQueue<T = any> extends MinPriorityQueue<T> {}

declare class Heap<T = any> extends $Libraries.AnyHeap<T> {
  constructor(compare: $Libraries.Compare<T>, items?: T[]);
}
declare class MinHeap<T = any> extends $Libraries.AnyHeap<T> {
  constructor(key?: (item: T) => unknown, items?: T[]);
}
declare class MaxHeap<T = any> extends MinHeap<T> {}

declare class Queue<T = any> extends $Libraries.Line<T> {
  constructor(items?: T[]);
  clone(): this;
  static fromArray<T>(items: T[]): Queue<T>;
}

declare class Deque<T = any> extends $Libraries.Collection<T> {
  constructor(items?: T[]);
  pushFront(item: T): this;
  pushBack(item: T): this;
  popFront(): T;
  popBack(): T;
  front(): T;
  back(): T;
  clone(): this;
  static fromArray<T>(items: T[]): Deque<T>;
}

declare class Stack<T = any> extends $Libraries.Collection<T> {
  constructor(items?: T[]);
  push(item: T): this;
  pop(): T;
  peek(): T;
  clone(): this;
  static fromArray<T>(items: T[]): Stack<T>;
}

declare class EnhancedSet<T = any> extends Set<T> {
  [member: string]: any;
}

declare class LinkedList<_T = any> extends $Libraries.Untyped {}
declare class LinkedListNode<_T = any> extends $Libraries.Untyped {}
declare class DoublyLinkedList<_T = any> extends $Libraries.Untyped {}
declare class DoublyLinkedListNode<_T = any> extends $Libraries.Untyped {}
