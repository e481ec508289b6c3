//! Puts arrays together from canonical text, without parsing what may be a large value.

use super::Value;

/// The items of a canonical array with the commas between them: `1,[2]` for `[1,[2]]`.
/// For an array of one item, this is that item.
pub fn items_text(array: &str) -> &str {
    array.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(array)
}

/// The canonical text of an array, made item by item.
#[derive(Clone)]
pub struct ArrayText(String);

impl Default for ArrayText {
    fn default() -> Self {
        Self("[".into())
    }
}

impl ArrayText {
    /// An array that begins with the name of a function, as a request to a worker does.
    pub fn call(name: &str) -> Self {
        Self::default().item(&Value::Text(name.into()).to_string())
    }

    /// Appends one item, given as canonical text.
    pub fn item(mut self, text: &str) -> Self {
        let has_items = self.0 != "[";
        if has_items {
            self.0.push(',');
        }
        self.0.push_str(text);
        self
    }

    /// Appends every item of a canonical array.
    pub fn items_of(self, array: &str) -> Self {
        match items_text(array) {
            "" => self,
            items => self.item(items),
        }
    }

    pub fn finish(self) -> String {
        self.0 + "]"
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commas_stand_only_between_items() {
        assert_eq!(ArrayText::default().items_of("[]").finish(), "[]");
        assert_eq!(ArrayText::default().items_of("[]").item("[]").item("1").finish(), "[[],1]");
        assert_eq!(ArrayText::call("put").items_of("[1,[2]]").finish(), r#"["put",1,[2]]"#);
    }
}
