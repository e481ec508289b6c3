var NestedIterator = function (nestedList) {
  const flatten = (items) => items.flatMap((item) => (item.isInteger() ? item.getInteger() : flatten(item.getList())));
  this.waiting = flatten(nestedList).reverse();
};
NestedIterator.prototype.hasNext = function () {
  return this.waiting.length > 0;
};
NestedIterator.prototype.next = function () {
  return this.waiting.pop();
};
