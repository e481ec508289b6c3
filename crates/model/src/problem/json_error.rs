//! Reads a file's JSON into its type. If that fails, it tells the line, the case, the key and what to do.

use crate::support::text::{did_you_mean, shortened};
use anyhow::{Result, anyhow};
use serde::Deserialize;
use serde_json::{Deserializer, Error};

pub fn read_json<'a, T: Deserialize<'a>>(path: &str, text: &'a str) -> Result<T> {
    let mut reader = Deserializer::from_str(text);
    let file = match serde_path_to_error::deserialize(&mut reader) {
        Ok(file) => file,
        Err(error) => {
            let place = describe_place::<T>(text, &error);
            return Err(explain(path, text, &place, error.inner()));
        }
    };
    reader.end().map_err(|error| explain(path, text, "", &error))?;
    Ok(file)
}

fn explain(path: &str, text: &str, place: &str, error: &Error) -> anyhow::Error {
    // The position goes to the front, where editors look for it.
    let with_position = error.to_string();
    let message = match with_position.rsplit_once(" at line ") {
        Some((message, _)) => message,
        None => &with_position,
    };
    let advice = advice(error, message, text);
    let message = match message.rsplit_once(", expected ") {
        Some((found, "u16" | "u32" | "u64" | "usize")) => {
            &format!("{found}, expected a whole number with no point or quotes")
        }
        Some((found, "f64")) => &format!("{found}, expected a number with no quotes"),
        _ => message,
    };
    anyhow!("{path}:{}:{}: {place}{}{advice}", error.line(), error.column(), shortened(message, 400))
}

/// For instance `case "empty": cases[3].weight: `. It is empty at the top of the file.
fn describe_place<'a, T: Deserialize<'a>>(text: &'a str, error: &serde_path_to_error::Error<Error>) -> String {
    let key_path = shortened(error.path().to_string().trim_matches(['.', '?']), 100);
    if key_path.is_empty() {
        return String::new();
    }
    match case_name::<T>(text, &key_path, error.inner()) {
        Some(name) => format!("case {:?}: {key_path}: ", shortened(&name, 60)),
        None => format!("{key_path}: "),
    }
}

/// The name of the case that `key_path` leads into, if the name stands before the error.
fn case_name<'a, T: Deserialize<'a>>(text: &'a str, key_path: &str, error: &Error) -> Option<String> {
    let (index, _) = key_path.strip_prefix("cases[")?.split_once(']')?;
    let before_error = text.as_bytes().get(..offset_of(error, text))?;
    let key_start = memchr::memmem::rfind(before_error, b"\"name\"")?;
    let colon = key_start + text[key_start..].find(':')?;
    let (before_name, from_name) = text.split_at(colon + 1);

    // A text that stops just before the name fails there, and the path of that failure tells whose name it is.
    let failure = serde_path_to_error::deserialize::<_, T>(&mut Deserializer::from_str(before_name)).err()?;
    if failure.path().to_string() != format!("cases[{index}].name") {
        return None;
    }
    String::deserialize(&mut Deserializer::from_str(from_name)).ok()
}

fn offset_of(error: &Error, text: &str) -> usize {
    let earlier_lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let line_start: usize = earlier_lines.map(str::len).sum();
    line_start + error.column()
}

fn advice(error: &Error, message: &str, text: &str) -> String {
    // serde quotes the unknown name, and then each name that it knows.
    let mut quoted = message.split('`').skip(1).step_by(2);
    if message.starts_with("unknown")
        && let Some(unknown) = quoted.next()
    {
        if unknown == "extends" {
            return "; a file of more cases is named ID.cases.json".into();
        }
        return did_you_mean(unknown, quoted);
    }
    if error.is_eof() {
        return "; the file ends too soon, so close its brackets and quotes".into();
    }
    if !error.is_syntax() {
        return String::new();
    }
    match character_at(error, text) {
        Some(quote @ ('\'' | '“' | '”' | '‘' | '’')) => {
            format!("; JSON needs plain double quotes, not {quote}")
        }
        Some('N' | 'I' | 'T' | 'F') => {
            "; JSON has no NaN or Infinity, and writes null, true and false in lower case".into()
        }
        Some(letter) if !letter.is_ascii() => format!("; remove the character U+{:04X}", u32::from(letter)),
        _ => "; mend the JSON there".into(),
    }
}

fn character_at(error: &Error, text: &str) -> Option<char> {
    let line = text.lines().nth(error.line().saturating_sub(1))?;
    line.get(error.column().saturating_sub(1)..)?.chars().next()
}
