//! Starters in each language, and the signatures that they give.

use super::from_signature;
use crate::language::LANGUAGES;
use judge_model::problem::{Param, Signature};
use judge_model::value::Type;
use serde_json::json;

fn call(name: &str, params: &[Param], returns: &Type) -> String {
    let params: Vec<String> = params.iter().map(|param| format!("{} {}", param.kind.spelled(), param.name)).collect();
    format!("{} {name}({})", returns.spelled(), params.join(", "))
}

fn outline(signature: &Signature) -> String {
    match signature {
        Signature::Function(function) => {
            let changed = function.mutates.as_ref().map(|name| format!(" changes {name}"));
            call(&function.name, &function.params, &function.returns) + &changed.unwrap_or_default()
        }
        Signature::Class(class) => {
            let mut calls = vec![call(&class.name, &class.constructor, &Type::Void).replacen("void", "new", 1)];
            calls.extend(class.methods.iter().map(|method| call(&method.name, &method.params, &method.returns)));
            calls.extend(class.round_trip.as_ref().map(|_| "round trip".into()));
            calls.join("; ")
        }
    }
}

#[track_caller]
fn each_gives(sources: &[&str], wanted: &str) {
    for source in sources {
        for source in [source.to_string(), source.replace('\n', "\r\n")] {
            let draft = from_signature(&source, "it").unwrap_or_else(|error| panic!("{error:#}\n{source}"));
            assert_eq!(outline(&draft.signature), wanted, "{source}");
        }
    }
}

fn error_of(source: &str) -> String {
    format!("{:#}", from_signature(source, "it").err().expect(source))
}

#[test]
fn the_judges_own_starters_give_back_their_signatures() {
    let param = |name: &str, kind: &str| json!({"name": name, "type": kind});
    let function = |params, returns: &str| json!({"name": "solveIt", "params": params, "returns": returns});
    let mut functions = vec![
        function(json!([param("words", "string[][]"), param("type", "integer")]), "boolean[]"),
        function(json!([param("lists", "ListNode[]"), param("root", "TreeNode")]), "ListNode"),
        function(json!([param("items", "NestedInteger[]")]), "Interval[]"),
        json!({"name": "turn", "params": [param("k", "integer"), param("grid", "integer[][]")], "mutates": "grid"}),
    ];
    for node in ["RandomListNode", "GraphNode", "NextTreeNode", "NaryTreeNode", "QuadTreeNode"] {
        functions.push(function(json!([param("start", node)]), node));
    }
    let classes = [
        json!({"name": "LRUShelf", "constructor": [param("sizes", "integer[]")], "methods": [
            {"name": "put", "params": [param("title", "string")]}, {"name": "isFull", "returns": "boolean"},
        ]}),
        json!({"name": "Codec", "round_trip": ["serialize", "deserialize"], "methods": [
            {"name": "serialize", "params": [param("root", "TreeNode")], "returns": "string"},
            {"name": "deserialize", "params": [param("data", "string")], "returns": "TreeNode"},
        ]}),
    ];
    let functions = functions.into_iter().map(|json| Signature::Function(serde_json::from_value(json).unwrap()));
    let classes = classes.into_iter().map(|json| Signature::Class(serde_json::from_value(json).unwrap()));
    for signature in functions.chain(classes) {
        for language in LANGUAGES {
            each_gives(&[&language.starter(&signature)], &outline(&signature));
        }
    }
}

#[test]
fn a_header_needs_no_class_and_no_body() {
    let sources = [
        "def pick(self, nums: list[int], k: int = 2) -> bool",
        "def pick(\n    nums: 'List[int]',  # it's sorted\n    k: int,\n) -> 'bool'",
        "bool pick(const std::vector<int> &nums, int k);",
        "class Solution {\npublic:\n    bool pick(vector<int>& nums, int k) {",
        "class Picker { boolean pick(int[] nums, int k) {} }",
        "public static boolean pick(final int nums[], int k) {",
        "export function pick(nums: Array<number>, k: number): boolean",
        "const pick = (nums: readonly number[], k: number): boolean => true",
        "class Solution {\n    pick(nums: number[], k: number): boolean {}\n}",
        "/**\n * @param {number} k\n * @param {number[]} nums\n * @returns {boolean}\n */\nfunction pick(nums, k) {",
        "func pick(nums []int, k int) (found bool)",
    ];
    each_gives(&sources, "boolean pick(integer[] nums, integer k)");
}

#[test]
fn a_language_keeps_what_it_can_tell() {
    let sources = ["double f(long long a, long b, vector<char> c)", "func f(a, b int64, c []byte) float64"];
    each_gives(&sources, "double f(long a, long b, character[] c)");
    each_gives(
        &["List<List<Long>> f(List<int[]> a, List<String>[] b)"],
        "list<list<long>> f(list<integer[]> a, list<string>[] b)",
    );
    each_gives(&["function f(n: number): (TreeNode | null)[] {}"], "TreeNode[] f(integer n)");
}

#[test]
fn one_note_names_the_types_that_were_guessed() {
    let guesses = |source| {
        let mut notes = from_signature(source, "it").unwrap().notes;
        notes.retain(|note| note.contains("may be"));
        notes
    };
    let both = "Each `int` is taken for \"integer\" but may be a long, and each `str` is taken for \"string\" but may be \
                a character; correct any \"type\" or \"returns\" that is wrong.";
    assert_eq!(guesses("def f(a: int, b: List[str]) -> int:"), [both]);
    assert!(guesses("function f(a: number): boolean")[0].contains("a long or a double; correct"));
    assert!(guesses("def f(a: float) -> bool:").is_empty());
    assert!(guesses("int f(String a)").is_empty());
}

#[test]
fn a_function_that_returns_nothing_changes_a_parameter() {
    let sources = [
        "def fill(self, a: List[int], b: List[int]) -> None:\n    \"\"\"\n    modify b in-place instead.\n    \"\"\"",
        "/**\n Do not return anything, modify b in-place instead.\n */\nfunction fill(a: number[], b: number[]): void {};",
    ];
    each_gives(&sources, "void fill(integer[] a, integer[] b) changes b");
    let sources = ["void cut(int k, ListNode *head) {}", "func cut(k int, head *ListNode)  {\n}"];
    each_gives(&sources, "void cut(integer k, ListNode head) changes head");
    each_gives(&["void tidy(string& s)", "func tidy(s *string)"], "void tidy(string s) changes s");
}

#[test]
fn helpers_and_comments_are_passed_over() {
    let python = "
# class TreeNode:
#     def __init__(self, val=0): ...
class Heap:
    def push(self, item): pass
class Solution:
    def __init__(self):
        self.seen = Heap()
    @cache
    def walk(self, node):
        return self.walk(node.left) // 2
    def depth(self, root: Optional[TreeNode]) -> int:
        def inner(a): return '('
        return self.walk(root)
print(Solution().depth(None))";
    let cpp = "
#include <bits/stdc++.h>
using namespace std;
/* def old(self): */
static const int fast = []() { return 0; }();
class Solution {
    unordered_map<int, int> seen{};
    int func(TreeNode* node, map<int, int>& at) { return '}'; }
public:
    Solution() : seen{}, other() {}
    int depth(TreeNode* root) const { function<int(int)> f; return 1'000; }
};
int main() { Solution().depth(nullptr); }";
    let java = "
import java.util.*;
@SuppressWarnings(\"all\")
public class Solution {
    private final Random random = new Random();
    record Step(int a, int b) {}
    static class Heap { public int top() { return 0; } }
    /** @return {@code true} at a leaf */
    public boolean isLeaf(TreeNode node) { return true; }
    @SuppressWarnings(\"unchecked\")
    public int depth(TreeNode root) { return isLeaf(root) ? 1 : depth(root.left); }
}";
    let javascript = "
/** function TreeNode(val) { this.val = val } */
class Heap { constructor() {} push(item) {} }
const walk = (node) => { return `${node}`.replace(/\\(/g, '') }
/**
 * @param {TreeNode} root
 * @return {number}
 */
var depth = function(root) { return walk(new Heap()) }
console.log(depth(null))";
    let go = "
package main
import \"sort\"
type Heap []int
func (h *Heap) Pop() interface{} { return nil }
func walk(node *TreeNode, visit func(int)) (int, bool) { return 0, true }
func depth(root *TreeNode) int { h := &Heap{}; walk(root, nil) }";
    each_gives(&[python, cpp, java, javascript, go], "integer depth(TreeNode root)");
}

#[test]
fn a_design_class_has_only_the_methods_that_are_called_from_outside() {
    let python = "
class Shelf:
    class Slot:
        def clear(self): pass
    def __init__(self, size: int):

    def evict(self, slot): pass
    def put(self, title: str) -> None:
        self.evict(self.count())
    def count(self) -> int:

# Your Shelf object will be instantiated and called as such:
# obj = Shelf(size)
# obj.put(title)
# param_2 = obj.count()";
    let cpp = "
struct Slot { void clear() {} };
class Shelf {
public:
    explicit Shelf(int size) : size(size) { Slot first; }
    ~Shelf() {}
    void put(string title) {}
    int count(void) {}
private:
    void evict(Slot* slot) {}
};";
    let java = "
class Shelf implements Iterable<String> {
    public Shelf(int size) { new Slot(); }
    void evict(Slot slot) {}
    @Override public void put(String title) {}
    public int count() {}
}
class Slot { public void clear() {} }";
    let javascript = "
function log(text) {}
/** @param {number} capacity */
var Shelf = function(size) { log(size) };
Shelf.prototype._evict = function(slot) {};
/** @param {string} title
 * @return {void} */
Shelf.prototype.put = function(title) {};
/** @return {number} */
Shelf.prototype.count = function() {};";
    let typescript = "
class Shelf {
    private slots = new Map<string, number>()
    constructor(private readonly size: number) {}
    private evict(slot: Slot): void {}
    put(title: string) {}
    count(): number {}
}";
    let go = "
type Shelf struct { slots []int }
func Constructor(size int) Shelf {}
func (s *Shelf) evict(slot *Slot) {}
func (this *Shelf) Put(title string)  {}
func (this *Shelf) Count() int {}";
    let wanted = "new Shelf(integer size); void put(string title); integer count()";
    each_gives(&[python, cpp, java, javascript, typescript, go], wanted);
    each_gives(
        &["class Solution { public Solution(int[] w) {} public int draw() {} }"],
        "new Solution(integer[] w); integer draw()",
    );
}

#[test]
fn a_round_trip_may_have_helpers_or_its_types_in_docstrings() {
    let typescript = "
function pad(n: number): string {}
function decode(s: string): string[] {}
function encode(words: string[]): string { return pad(1) }";
    let wanted = "new Codec(); string encode(string[] words); string[] decode(string s); round trip";
    let python = r#"
class Codec:
    def encode(self, words):
        """Makes one string.

        :type words: List[str]
        :rtype: str
        """

    def decode(self, s):
        """
        :type s: str
        :rtype: List[str]
        """
"#;
    each_gives(&[typescript, python], wanted);
}

#[test]
fn a_node_is_told_by_its_definition_and_not_by_the_solution() {
    let java = "/*\nclass Node {\n public int val;\n\n public List<Node> children;\n}\n*/
                class Solution { public int height(Node root) { int neighbors; } }";
    each_gives(&[java], "integer height(NaryTreeNode root)");
    assert!(error_of(&java.replace("children", "kin")).contains("no type for this `Node`"));
}

#[test]
fn an_error_names_the_cause_and_the_next_step() {
    for (source, complaint) in [
        ("", "there is no function in Rust, Python, C++, Java, JavaScript, TypeScript or Go; paste a starter"),
        ("Find the sum (quickly)", "there is no function"),
        ("1) Add the numbers", "it is not Rust, Python"),
        ("def f(n: int", "brackets do not match"),
        ("def f(n: Dict[str, int]) -> int:", "read as Python: the judge has no type for `Dict[str,int]`; use int"),
        ("def f(n: List[]) -> int:", "no type for `List[]`"),
        ("def f(n: List[int]):", "`f` has no return type; add one"),
        ("var f = function(n) {};", "`n` has no type; paste a starter that has types"),
        ("int f(int* nums, int size)", "no type for `int*`"),
        ("int f(Map<String, Integer> m)", "no type for `Map<String,Integer>`"),
        ("func f(n int) (int, error)", "no type for `(int,error)`"),
        ("class A { A() {} void link(Slot s) {} }", "`link` (leave it out if it is a helper): the judge has no type"),
        ("void f(int n)", "it gives no answer"),
    ] {
        assert!(error_of(source).contains(complaint), "{source}: {}", error_of(source));
    }
}

#[test]
fn no_text_is_too_deep_or_too_broken() {
    for start in ["def f(a: ", "int f(", "func f(a ", "function f(a: ", "class A { ", "/** @param {"] {
        for filler in ["[", "{", "List<", "a,", "() ", "public ", "= function", "é'"] {
            let _ = from_signature(&format!("{start}{}", filler.repeat(20_000)), "it");
        }
    }
    let pieces = "def func function class f int ( ) { } [ : ; , = . - > @ ' \n public Constructor prototype /** */";
    let pieces: Vec<&str> = pieces.split(' ').collect();
    let mut state = 1_u64;
    for _ in 0..50_000 {
        let mut source = String::new();
        for _ in 0..10 {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            source += pieces[(state >> 33) as usize % pieces.len()];
            source += " ";
        }
        let _ = from_signature(&source, "it");
    }
}
