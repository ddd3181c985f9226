//! The syntax of the Smart Game Format, which GGF has too: `(;GM[2]PB[Ann];B[fe];W[df])`.

/// A property with several values comes once for each.
pub struct Property<'a> {
    pub key: &'a str,
    pub value: &'a str,
    /// The text from here on, which places a fault.
    pub place: &'a str,
}

/// What should have come, and did not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unclosed(pub &'static str);

impl Property<'_> {
    /// The value without its escapes.
    pub fn text(&self) -> String {
        self.value.replace("\\]", "]").replace("\\\\", "\\")
    }
}

/// Where the next game of `text` opens.
pub fn find(text: &str) -> Option<usize> {
    let has_property = |&at: &usize| {
        text[at + 1..].trim_start().strip_prefix(';').is_some_and(|node| {
            let (key, rest) = split_key(node.trim_start());
            !key.is_empty() && rest.trim_start().starts_with('[')
        })
    };
    text.match_indices('(').map(|(at, _)| at).find(has_property)
}

/// The properties of the tree at the start of `rest`, along the first variation at each branch.
/// It leaves `rest` after the tree, or at the fault.
pub fn main_line<'a>(rest: &mut &'a str) -> Result<Vec<Property<'a>>, Unclosed> {
    let (mut properties, mut depth, mut is_main, mut key) = (Vec::new(), 0, true, "");
    loop {
        *rest = rest.trim_start_matches(|letter: char| letter.is_whitespace() || letter == ';');
        if let Some(after) = rest.strip_prefix('(') {
            (*rest, depth) = (after, depth + 1);
        } else if let Some(after) = rest.strip_prefix(')') {
            (*rest, depth, is_main) = (after, depth - 1, false);
            if depth == 0 {
                return Ok(properties);
            }
        } else {
            let (name, after) = split_key(rest);
            let opened = after.trim_start().strip_prefix('[').ok_or(Unclosed(";)"))?;
            let (value, after) = bracketed(opened)?;
            key = if name.is_empty() { key } else { name };
            properties.extend(is_main.then_some(Property { key, value, place: rest }));
            *rest = after;
        }
    }
}

fn split_key(text: &str) -> (&str, &str) {
    text.split_at(text.find(|letter: char| !letter.is_ascii_alphabetic()).unwrap_or(text.len()))
}

/// The text up to the first `]` that is not escaped, and the text after it.
fn bracketed(text: &str) -> Result<(&str, &str), Unclosed> {
    let is_escaped = |at: usize| (at - text[..at].trim_end_matches('\\').len()) % 2 == 1;
    let mut ends = text.match_indices(']').map(|(at, _)| at);
    let end = ends.find(|&at| !is_escaped(at)).ok_or(Unclosed("]"))?;
    Ok((text[..end].trim(), &text[end + 1..]))
}
