// Gives the current priority queues the interface that they had before version 6, for which many solutions were written.
"use strict";

/** @typedef {(left: any, right: any) => number} Compare */

/**
 * A queue whose entries are `{priority, element}`.
 * @param {any} PriorityQueue
 * @param {1 | -1} order 1 puts the least priority first.
 * @param {(element: any) => number} [priorityOf]
 */
function queueOfEntries(PriorityQueue, order, priorityOf) {
  /** @type {Compare} */
  const compare = (left, right) => (left.priority === right.priority ? 0 : left.priority < right.priority ? -order : order);
  const queue = new PriorityQueue(compare);
  const enqueueEntry = queue.enqueue.bind(queue);
  queue.enqueue = (/** @type {any} */ element, /** @type {number | undefined} */ priority) => {
    enqueueEntry({ priority: priority ?? (priorityOf ? priorityOf(element) : element), element });
    return queue;
  };
  return queue;
}

/**
 * The package's classes, which now take the older options too.
 * @param {any} current
 * @param {string} text The solution. Only that tells the versions apart where a queue is made with no options.
 */
function withOlderInterface(current, text) {
  const { PriorityQueue } = current;
  const isOlderItself = !PriorityQueue?.prototype.push;
  if (isOlderItself) return current;
  const code = text.replace(/\/\*[^]*?\*\/|\/\/.*/g, "");
  const readsEntries = /\.(element|priority)\b|[{,]\s*(element|priority)\b[^{};]*\}\s*=|\[["']element["']\]/.test(code);

  const adapted = (/** @type {any} */ Queue, /** @type {1 | -1} */ order) =>
    new Proxy(Queue, {
      construct(target, args, newTarget) {
        const [options] = args;
        if (typeof options?.compare === "function") return new PriorityQueue(options.compare);
        const isOlder = typeof options?.priority === "function" || (options === undefined && readsEntries);
        if (isOlder) return queueOfEntries(PriorityQueue, order, options?.priority);
        return Reflect.construct(target, args, newTarget);
      },
    });
  return {
    PriorityQueue: adapted(PriorityQueue, 1),
    MinPriorityQueue: adapted(current.MinPriorityQueue, 1),
    MaxPriorityQueue: adapted(current.MaxPriorityQueue, -1),
  };
}

module.exports = { withOlderInterface };
