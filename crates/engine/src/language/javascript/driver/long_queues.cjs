// Makes `shift` take constant time on a long array, because that is how most people write a queue.
//
// V8 trims the front of a short array for free, and moves every element of a long one. So an array that is shifted again
// and again while long is *lent*: its elements move to a store that has a head, and it keeps only its length. Reading
// or writing one of its holes then falls through to its prototype, which is a proxy for the store. Any other use gives
// the elements back.
"use strict";

/** V8 trims arrays of up to about 16,000 elements, counting the room that they have to grow. */
const LONG = 8000;
/** Lending costs a few passes over the array, so it waits for this many shifts. */
const SHIFTS_BEFORE_LENDING = 64;
/** Indexing a lent array is slow, so it is given back if that is done much more often than shifting. */
const READS_A_SHIFT = 16;

const { shift, push, pop, at } = Array.prototype;
const { getPrototypeOf, setPrototypeOf, isExtensible } = Object;

/** @type {WeakMap<object, number>} */
const shiftsWhileLong = new WeakMap();

/** @param {string | symbol} key */
function indexOf(key) {
  const index = typeof key === "string" ? Number(key) : NaN;
  return Number.isInteger(index) && index >= 0 && `${index}` === key ? index : -1;
}

/** @param {unknown[]} array */
function lend(array) {
  const store = array.slice();
  let [head, readsLeft] = [0, store.length / 8];

  /** The solution may have set the length, which no trap hears of. */
  function followLength() {
    if (store.length !== head + array.length) store.length = head + array.length;
  }

  function giveBack() {
    followLength();
    setPrototypeOf(array, Array.prototype);
    for (let index = 0; index < array.length; index++) array[index] = store[head + index];
    shiftsWhileLong.delete(array);
  }

  /** Whether the store still serves this key. If not, the array has its elements again. */
  function serves(/** @type {string | symbol} */ key) {
    if (indexOf(key) >= 0 && readsLeft-- > 0) {
      followLength();
      return true;
    }
    giveBack();
    return false;
  }

  const methods = {
    // These two work through the traps.
    pop,
    at,
    shift() {
      followLength();
      // Giving it back also frees the part of the store that is before the head.
      if (array.length < LONG / 2 || head > 8 * array.length) return giveBack(), shift.call(array);
      const first = store[head];
      store[head++] = undefined;
      array.length--;
      readsLeft += READS_A_SHIFT;
      return first;
    },
    push(/** @type {unknown[]} */ ...items) {
      followLength();
      Reflect.apply(push, store, items);
      return (array.length = store.length - head);
    },
  };

  const holes = new Proxy(Array.prototype, {
    get: (_, key) => (serves(key) ? store[head + indexOf(key)] : Reflect.get(array, key)),
    has: (_, key) => (serves(key) ? indexOf(key) < array.length : Reflect.has(array, key)),
    set(_, key, value) {
      if (!serves(key)) return Reflect.set(array, key, value);
      store[head + indexOf(key)] = value;
      array.length = store.length - head;
      return true;
    },
    getPrototypeOf: () => Array.prototype,
  });

  array.length = 0;
  array.length = store.length;
  setPrototypeOf(array, Object.create(holes, Object.getOwnPropertyDescriptors(methods)));
}

/** @this {unknown[]} */
function shiftAndLendIfLong() {
  const first = shift.call(this);
  if (this.length > LONG && getPrototypeOf(this) === Array.prototype && Array.isArray(this) && isExtensible(this)) {
    const shifts = (shiftsWhileLong.get(this) ?? 0) + 1;
    shiftsWhileLong.set(this, shifts);
    if (shifts >= SHIFTS_BEFORE_LENDING) lend(this);
  }
  return first;
}

/**
 * Whether something that is shifted is also used in a way that sees only its own properties, and would find it empty.
 * @param {string} text
 */
function readsOwnProperties(text) {
  const shifted = new Set(text.match(/\b\w+(?=\.shift\b)/g));
  const uses = text.matchAll(/\b(?:in\s|delete\s|structuredClone\(|hasOwn\()\s*(?:this\.)?(\w+)/g);
  return [...uses].some(([, name]) => shifted.has(name));
}

/** @param {string} text The solution. */
function install(text) {
  if (readsOwnProperties(text.replace(/\/\*[^]*?\*\/|\/\/.*/g, ""))) return;
  Array.prototype.shift = shiftAndLendIfLong;
  for (const name of /** @type {const} */ (["keys", "values", "entries"])) {
    const list = Object[name];
    // Asking a lent array for any other property gives its elements back.
    Object[name] = (/** @type {any} */ holder) => (Array.isArray(holder) && holder.constructor, list(holder));
  }
}

module.exports = { install };
