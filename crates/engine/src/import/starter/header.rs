//! What the reader of each language finds. Types are still text, with a space only between two words.

#[derive(Default)]
pub struct Header {
    pub name: String,
    /// None for a free function.
    pub class: Option<String>,
    pub is_constructor: bool,
    pub is_public: bool,
    pub params: Vec<HeaderParam>,
    /// Empty if none is written.
    pub return_type: String,
    /// The words of its body, which show what it uses as helpers.
    pub mentions: Vec<String>,
}

#[derive(Clone)]
pub struct HeaderParam {
    pub name: String,
    /// Empty if none is written.
    pub written_type: String,
}

/// What a solution has to define.
pub enum Entry {
    Function { header: Header, is_one_of_several: bool },
    Class { name: String, constructor: Vec<HeaderParam>, methods: Vec<Header> },
}
