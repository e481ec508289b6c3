//! How each language spells the types of a problem file.

use anyhow::{Error, Result, bail};
use judge_model::support::text::shortened;
use judge_model::value::Type;

/// The columns of `Spellings::bases`. `Node` stands for the structure that the starter defines.
#[rustfmt::skip]
const BASE_TYPES: [&str; 12] = [
    "integer", "long", "double", "boolean", "character", "string", "void",
    "ListNode", "TreeNode", "Node", "NestedInteger", "Interval",
];

pub struct Spellings {
    pub language: &'static str,
    /// The spellings of each of `BASE_TYPES`, with commas between them.
    bases: [&'static str; 12],
    /// What stands before and after the type of an array's items.
    arrays: &'static [(&'static str, &'static str)],
    /// The types to suggest in place of one that the judge lacks.
    advice: &'static str,
    /// For each spelling that stands for several types, the one that it is taken for, and the others.
    pub guesses: &'static [(&'static str, Type, &'static str)],
}

#[rustfmt::skip]
pub const RUST: Spellings = Spellings {
    language: "Rust",
    bases: [
        "i32,usize", "i64,u32,u64", "f64", "bool", "char", "String,str", "()",
        "Option<Box<ListNode>>,Option<Rc<RefCell<ListNode>>>", "Option<Rc<RefCell<TreeNode>>>",
        "Option<Rc<RefCell<Node>>>", "NestedInteger", "Interval",
    ],
    arrays: &[("Vec<", ">"), ("[", "]")],
    advice: "i32, i64, f64, bool, char, String, LeetCode's list or tree, or a Vec of them",
    guesses: &[],
};

#[rustfmt::skip]
pub const PYTHON: Spellings = Spellings {
    language: "Python",
    bases: [
        "int", "", "float", "bool", "", "str", "None",
        "ListNode,Optional[ListNode],ListNode|None", "TreeNode,Optional[TreeNode],TreeNode|None",
        "Node,Optional[Node],Node|None", "NestedInteger", "Interval",
    ],
    arrays: &[("List[", "]"), ("list[", "]"), ("[", "]")],
    advice: "int, float, bool, str, ListNode, TreeNode, or a List of them",
    guesses: &[("int", Type::Integer, "a long"), ("str", Type::String, "a character")],
};

#[rustfmt::skip]
pub const C_FAMILY: Spellings = Spellings {
    language: "C++ or Java",
    bases: [
        "int,Integer,int32_t,size_t", "long,Long,long long,long long int,int64_t,uint32_t,unsigned,unsigned int",
        "double,Double,float", "bool,boolean,Boolean", "char,Character", "string,String", "void",
        "ListNode,ListNode*", "TreeNode,TreeNode*", "Node,Node*", "NestedInteger", "Interval",
    ],
    arrays: &[("", "[]"), ("vector<", ">"), (JAVA_LIST, ">")],
    advice: "int, long, double, bool, char, String, ListNode, TreeNode, or a vector, an array or a List of them",
    guesses: &[],
};

#[rustfmt::skip]
pub const JAVASCRIPT: Spellings = Spellings {
    language: "JavaScript or TypeScript",
    bases: [
        "number,integer", "long,bigint", "double", "boolean", "character", "string", "void",
        "ListNode,ListNode|null,(ListNode|null)", "TreeNode,TreeNode|null,(TreeNode|null)",
        "Node,Node|null,_Node,_Node|null", "NestedInteger", "Interval",
    ],
    arrays: &[("", "[]"), ("Array<", ">"), ("Array.<", ">")],
    advice: "number, boolean, string, ListNode, TreeNode, or an array of them",
    guesses: &[("number", Type::Integer, "a long or a double"), ("string", Type::String, "a character")],
};

#[rustfmt::skip]
pub const GO: Spellings = Spellings {
    language: "Go",
    bases: [
        "int,int32", "int64,uint32,uint64", "float64", "bool", "byte,rune", "string,*string", "()",
        "*ListNode", "*TreeNode", "*Node", "*NestedInteger", "*Interval",
    ],
    arrays: &[("[]", "")],
    advice: "int, int64, float64, bool, byte, string, *ListNode, *TreeNode, or a slice of them",
    guesses: &[],
};

/// It stays a `list<T>`, so that Java's starter for the new problem is the one that was pasted.
const JAVA_LIST: &str = "List<";

impl Spellings {
    /// `node` is what `Node` means, if the starter defines it. No type at all is void.
    pub fn judge_type(&self, written: &str, node: Option<&Type>) -> Result<Type> {
        let mut base = written.trim_start_matches("&mut").trim_start_matches('&').trim_end_matches('&');
        if base.is_empty() {
            return Ok(Type::Void);
        }
        let mut array_openings = Vec::new();
        while let Some((opening, item)) = self.item_type(base) {
            array_openings.push(opening);
            base = item;
        }
        let is_spelled = |spellings: &&str| !base.is_empty() && spellings.split(',').any(|known| known == base);
        let Some(column) = self.bases.iter().position(is_spelled) else {
            bail!("the judge has no type for `{}`; use {}", shortened(written, 60), self.advice);
        };
        let mut name = match (BASE_TYPES[column], node) {
            ("Node", Some(node)) => node.to_string(),
            ("Node", None) => bail!(
                "the judge has no type for this `Node`; paste the starter with the comment that defines it, \
                 which must be of a graph, a list with `random`, a tree with `next`, an n-ary tree or a quad tree"
            ),
            (name, _) => name.into(),
        };
        let lists = array_openings.iter().filter(|&&opening| opening == JAVA_LIST).count();
        name.insert_str(0, &"list<".repeat(lists));
        name.extend(array_openings.iter().rev().map(|&opening| if opening == JAVA_LIST { ">" } else { "[]" }));
        // Parsing refuses what a problem file may not hold, such as an array of void.
        name.parse().map_err(Error::msg)
    }

    /// How an array's type opens, and the type of its items.
    fn item_type<'a>(&self, written: &'a str) -> Option<(&'static str, &'a str)> {
        self.arrays
            .iter()
            .find_map(|&(opening, closing)| Some((opening, written.strip_prefix(opening)?.strip_suffix(closing)?)))
    }
}
