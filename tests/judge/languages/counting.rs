//! `profile` counts steps in Python and JavaScript, and with them the work that built-ins hide.

use super::{JAVASCRIPT, Language, PYTHON, function, problem};
use crate::harness::Project;
use serde_json::{Value, json};

#[track_caller]
fn assert_grows(result: &Value, time: &str, solution: &str) {
    assert_eq!(result["growth"]["time"], time, "{solution}\n{result}");
    assert!(!result["notes"].to_string().contains("timed"), "{solution}\n{result}");
}

#[track_caller]
fn assert_bundled(language: Language, problem: &str, solution: &str, time: &str) {
    if language.is_installed() {
        let project = Project::new();
        project.write(&language.file(), solution);
        assert_grows(&project.result(&["profile", &language.file(), "--problem", problem]), time, solution);
    }
}

/// Each row is the body of `size(a)`, which is then made to return the length of the array that it was given.
fn assert_bodies(language: Language, solution_of: fn(&str) -> String, rows: &[(&str, &str)]) {
    if !language.is_installed() {
        return;
    }
    let mut sample = problem("function", function("size(integer[] a) integer"), json!([[[[3, 1, 2]], 3]]));
    sample["constraints"] = json!({"a": {"length": [1, 2000], "range": [0, 1_000_000]}});
    sample["generated"] = json!([]);
    for (body, time) in rows {
        let project = language.project(sample.clone(), &solution_of(body));
        assert_grows(&project.result(&["profile", &language.file(), "--problem", "sample"]), time, body);
    }
}

#[test]
fn a_built_in_scan_is_linear_and_a_binary_search_is_not() {
    let scan = "def search(nums, target): return nums.index(target) if target in nums else -1";
    assert_bundled(PYTHON, "33", scan, "n");
    assert_bundled(JAVASCRIPT, "33", "var search = (nums, target) => nums.indexOf(target);", "n");

    let halving = "def search(nums, target):
    at = bisect_left(nums, target)
    return at if nums[at:at + 1] == [target] else -1";
    assert_bundled(PYTHON, "binary-search", halving, "log n");
    let halving = "function search(nums, target, low = 0, high = nums.length) {
        if (low === high) return -1;
        const middle = (low + high) >> 1;
        if (nums[middle] === target) return middle;
        return nums[middle] < target ? search(nums, target, middle + 1, high) : search(nums, target, low, middle);
    }";
    assert_bundled(JAVASCRIPT, "binary-search", halving, "log n");
}

#[test]
fn a_cache_that_searches_its_order_is_linear_in_each_call() {
    let python = "class LRUCache:
    def __init__(self, capacity):
        self.capacity, self.values, self.order = capacity, {}, []
    def get(self, key):
        if key in self.values: self.put(key, self.values[key])
        return self.values.get(key, -1)
    def put(self, key, value):
        if key in self.values: self.order.remove(key)
        self.order.append(key)
        self.values[key] = value
        if len(self.order) > self.capacity: del self.values[self.order.pop(0)]";
    assert_bundled(PYTHON, "146", python, "n^2");
    let javascript = "class LRUCache {
        constructor(capacity) { Object.assign(this, { capacity, values: new Map(), order: [] }); }
        get(key) {
            if (this.values.has(key)) this.put(key, this.values.get(key));
            return this.values.get(key) ?? -1;
        }
        put(key, value) {
            if (this.values.has(key)) this.order.splice(this.order.indexOf(key), 1);
            this.order.push(key);
            this.values.set(key, value);
            if (this.order.length > this.capacity) this.values.delete(this.order.shift());
        }
    }";
    assert_bundled(JAVASCRIPT, "146", javascript, "n^2");
}

#[test]
#[rustfmt::skip]
fn python_pays_for_built_ins_by_their_container() {
    assert_bodies(PYTHON, |body| format!("def size(a):\n    n = len(a)\n    {body}\n    return n"), &[
        ("pass", "1"),
        ("s = set(a); [-x in s for x in a]", "n"),
        ("[-x in a for x in a]", "n^2"),
        ("q = deque(a); [q.popleft() for _ in a]", "n"),
        ("while a: a.pop(0)", "n^2"),
        ("while a: a = a[1:]", "n^2"),
        ("d = OrderedDict.fromkeys(a); [d.move_to_end(x) for x in a]", "n"),
        ("s = ''\n    for x in a: s = s + 'ab'; s += 'c'", "n"),
        ("s = ''\n    for x in a: s = 'ab' + s", "n^2"),
        ("a.sort(key=abs)", "n log n"),
        ("take = heappop; heapify(a); [take(a) for _ in range(n)]", "n log n"),
        ("max(a, key=a.count)", "n^2"),
        ("[any(map(bool, [1])) or sum(a) for _ in a]", "n"),
    ]);
}

#[test]
#[rustfmt::skip]
fn javascript_pays_for_built_ins_by_their_container() {
    assert_bodies(JAVASCRIPT, |body| format!("function size(a) {{ const n = a.length; {body}\nreturn n }}"), &[
        ("", "1"),
        ("const s = new Set(a); for (const x of a) s.has(-x)", "n"),
        ("for (const x of a) a.includes(-x)", "n^2"),
        ("const m = new Map(a.entries()); for (const x of a) m.delete(m.keys().next().value)", "n"),
        ("const b = []; for (const x of a) b.unshift(x)", "n^2"),
        ("a.reduce((b, x) => [...b, x], [])", "n^2"),
        ("do a.pop()\nwhile (a.length)", "n"),
        ("Math.max(...a)", "n"),
        ("a.sort((x, y) => x - y)", "n log n"),
    ]);
}

#[test]
fn nothing_remembered_from_one_input_makes_the_next_cheaper() {
    let python = "@cache\ndef climbStairs(n): return n if n < 3 else climbStairs(n - 1) + climbStairs(n - 2)";
    assert_bundled(PYTHON, "climbing-stairs", python, "n");
    let javascript =
        "const ways = {}; var climbStairs = n => n < 3 ? n : ways[n] ??= climbStairs(n - 1) + climbStairs(n - 2)";
    assert_bundled(JAVASCRIPT, "climbing-stairs", javascript, "n");
}
