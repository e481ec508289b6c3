// Gives the current priority queues the interface that they had before version 6, for which many solutions were written.
//
// Those queues took a priority with each element, and gave back `{priority, element}`. A queue of plain numbers is
// filled alike in both versions, so it gives numbers, and a number answers to `element` and `priority` with itself.
"use strict";

class Entry {
  /**
   * @param {unknown} priority
   * @param {unknown} element
   */
  constructor(priority, element) {
    this.priority = priority;
    this.element = element;
  }
}

function letPlainValuesPassForEntries() {
  if ("element" in Number.prototype) return;
  /** @type {PropertyDescriptor} */
  const itself = {
    get() {
      return this;
    },
    set() {},
    configurable: true,
  };
  for (const { prototype } of [Number, BigInt, String]) {
    Object.defineProperties(prototype, { element: itself, priority: itself });
  }
}

/**
 * Makes `enqueue` take a priority, or find it by `priorityOf`.
 * @param {any} queue It orders entries by their priority.
 * @param {(element: any) => unknown} [priorityOf]
 */
function takingPriorities(queue, priorityOf) {
  const enqueue = queue.enqueue.bind(queue);
  queue.enqueue = (/** @type {unknown} */ element, /** @type {unknown} */ given) => {
    const priority = given ?? priorityOf?.(element);
    const isPlain = !priorityOf && (priority === undefined || priority === element);
    enqueue(isPlain ? element : new Entry(priority, element));
    return queue;
  };
  return queue;
}

/**
 * The package's classes, which now take the older options too.
 * @param {any} current
 */
function withOlderInterface(current) {
  const { PriorityQueue } = current;
  const isOlderItself = !PriorityQueue?.prototype.push;
  if (isOlderItself) return current;

  /** @type {ProxyHandler<any>} */
  const handler = {
    construct(Queue, args, newTarget) {
      const [options] = args;
      if (typeof options?.compare === "function") return new PriorityQueue(options.compare);
      const mayBeOlder = Queue !== PriorityQueue && (options === undefined || typeof options?.priority === "function");
      if (!mayBeOlder) return Reflect.construct(Queue, args, newTarget);
      if (options === undefined) letPlainValuesPassForEntries();
      const key = (/** @type {unknown} */ item) => (item instanceof Entry ? item.priority : item);
      return takingPriorities(Reflect.construct(Queue, [key], newTarget), options?.priority);
    },
    get(Queue, name, adapted) {
      if (name !== "from") return Reflect.get(Queue, name);
      return (/** @type {Iterable<unknown[]>} */ pairs) =>
        [...pairs].reduce((queue, [element, priority]) => queue.enqueue(element, priority), new adapted());
    },
  };
  const names = ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"];
  return Object.fromEntries(names.map((name) => [name, new Proxy(current[name], handler)]));
}

module.exports = { withOlderInterface };
