// Does the same to two long arrays, of which only the first is ever shifted, and answers rightly if they stay equal.
var answer = function (n) {
  let state = n + 1;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  const queue = Array.from({ length: 12000 }, (_, index) => index);
  const model = [...queue];
  const common = [
    (items, k) => items.push(k, k + 1),
    (items) => items.pop(),
    (items, k) => items[k % (items.length + 2)],
    (items, k) => (items[k % items.length] = -k),
    (items, k) => (items[items.length] = k),
    (items) => items.at(-1),
    (items) => --items.length,
    (items) => Array.isArray(items) && items instanceof Array,
  ];
  const rare = [
    (items, k) => items.indexOf(k),
    (items, k) => items.unshift(k),
    (items) => [...items].join(),
    (items) => [].concat(items).join(),
    (items) => Object.keys(items).length,
    (items) => JSON.stringify(items),
    (items) => Array.prototype.splice.call(items, 5, 2).join(),
    (items) => Array.prototype.shift.call(items),
  ];
  for (let step = 0; step < 12000; step++) {
    if (queue.shift() !== model.splice(0, 1)[0]) throw new Error(`shift ${step} differs`);
    const [k, acts] = [below(100000), step % 150 === 149 ? rare : common];
    const act = acts[below(acts.length)];
    if (act(queue, k) !== act(model, k) || queue.length !== model.length) throw new Error(`${act} differs`);
  }
  return queue.join() === model.join() ? n + 1 : -1;
};
