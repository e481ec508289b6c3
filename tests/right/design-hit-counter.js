var HitCounter = function() {
    this.hits = [];
};

HitCounter.prototype.hit = function(timestamp) {
    this.hits.push(timestamp);
};

HitCounter.prototype.getHits = function(timestamp) {
    while (this.hits.length && this.hits[0] <= timestamp - 300) this.hits.shift();
    return this.hits.length;
};
