//! What is left of a sentence while its parts are taken out.

use crate::import::pattern::pattern;
use crate::import::statement::place::{Place, Places};
use regex_lite::Regex;

/// These join or name things, and add no demand. "Valid", "not" and "some" are not among them.
const LIGHT_WORDS: &str = "a all also among an and any are array arrays be both by character characters composed consist \
    consisting consists contain containing contains each either element elements english entries every following for from \
    given guaranteed has have in input integer integers is it item items its linked list lists made matrix name names node node's \
    nodes number numbers of only or order pair pairs point points set string strings that the there to tree trees up \
    value values will with word words";

pub struct Sentence {
    /// As it was written.
    whole: String,
    rest: String,
    /// As they are written, as in `nums[i]`, `s.length` or `n`.
    pub subjects: Vec<String>,
}

impl Sentence {
    pub fn new(text: &str) -> Self {
        let text = text.replace(['‘', '’'], "'").replace(['“', '”'], "\"");
        // A lone symbol in code is a character, as in "stars `*`".
        let text = pattern!(r#"`([^\w`'" ])`([ ,]|$)"#).replace_all(&text, "'$1'$2").into_owned();
        Self { whole: text.clone(), rest: text, subjects: Vec::new() }
    }

    /// Whether it said this, taken or not.
    pub fn says(&self, pattern: &Regex) -> bool {
        pattern.is_match(&self.whole)
    }

    /// Takes out every match, and tells whether there was one.
    pub fn take(&mut self, pattern: &Regex) -> bool {
        !self.take_all(pattern).is_empty()
    }

    /// The same, and gives the groups of each match, without their backticks.
    pub fn take_all(&mut self, pattern: &Regex) -> Vec<Vec<String>> {
        let mut found = Vec::new();
        let rest = pattern.replace_all(&self.rest, |groups: &regex_lite::Captures| {
            found.push(groups.iter().skip(1).flatten().map(|group| group.as_str().replace('`', "")).collect());
            " "
        });
        self.rest = rest.into_owned();
        found
    }

    pub fn take_quoted(&mut self) -> Vec<String> {
        // An apostrophe follows a letter, and a quote does not.
        self.take_all(pattern!(r#"\B'('|[^']+)'|"([^"]+)""#)).concat()
    }

    /// The names in code, or else the first word that names a parameter. None if they are more than one list of names.
    pub fn take_subjects(&mut self, places: &Places) -> Option<()> {
        let names = pattern!(r"`[\[(]?[a-z][\w.\[\]]*( ?, ?[a-z][\w.\[\]]*)*[\])]?`");
        let joined = names.replace_all(&self.rest, "@").replace([',', '(', ')', '[', ']'], " ").replace(" and ", " ");
        let runs = joined.replace(' ', "");
        if runs.split('@').filter(|between| !between.is_empty()).count() > 2 || pattern!(r"@[^@]+@").is_match(&runs) {
            return None;
        }
        for found in names.find_iter(&self.rest) {
            let reference = pattern!(r"[a-z]\w*(\[\w+\]|\.\w+)*");
            self.subjects.extend(reference.find_iter(found.as_str()).map(|name| name.as_str().to_owned()));
        }
        self.rest = names.replace_all(&self.rest, " ").replace('`', "");
        if self.subjects.is_empty() {
            self.take_bare_subject(places);
        }
        Some(())
    }

    fn take_bare_subject(&mut self, places: &Places) {
        let is_param =
            |word: &str| places.params.iter().any(|param| word.split(['[', '.']).next() == Some(&param.param));
        let mut words = self.rest.split([' ', ',']).filter(|word| *word != "a");
        if let Some(subject) = words.find(|word| is_param(word) || word.ends_with(".val")).map(String::from) {
            // Some phrases need the word too, as "no repeated edges" does.
            if !matches!(subject.as_str(), "edges" | "words" | "digits" | "letters" | "roads")
                || self.rest.starts_with(&subject)
            {
                self.rest = format!(" {} ", self.rest).replacen(&format!(" {subject} "), " ", 1);
            }
            self.subjects.push(subject);
        }
    }

    /// What its subjects stand for. None if one is unknown.
    pub fn places(&self, places: &Places) -> Option<Vec<Place>> {
        let mut found = Vec::new();
        for subject in &self.subjects {
            let named = places.named(subject);
            named.first()?;
            found.extend(named);
        }
        Some(found)
    }

    pub fn is_used_up(&self) -> bool {
        let is_light = |word: &str| LIGHT_WORDS.split(' ').any(|light| light.eq_ignore_ascii_case(word));
        let is_subject = |word: &str| self.subjects.iter().any(|subject| subject == word);
        let words = self.rest.split(|letter: char| letter.is_whitespace() || ",.:/()[]{}".contains(letter));
        words.filter(|word| !word.is_empty()).all(|word| is_light(word) || is_subject(word))
    }
}
