use crate::{ARGUMENT, END_OF_CONDITIONS, NEXT_VARIANT};

/// Fills in a compiled `message`. `plural` gives a number's category in the language, such as `one`.
pub fn format(message: &str, arguments: &[String], plural: fn(u32) -> String) -> String {
    let argument = |text: &str| {
        let index = text.bytes().next().and_then(|digit| digit.checked_sub(b'0'));
        index.and_then(|index| arguments.get(usize::from(index))).map_or("", String::as_str)
    };
    let holds = |condition: &str| {
        let (value, key) = (argument(condition), condition.get("0=".len()..).unwrap_or_default());
        // A key of Fluent cannot hold a space or an apostrophe.
        value.replace([' ', '\''], "-") == key
            || value.parse().is_ok_and(|number| plural(number) == key)
    };
    let chosen = message.split(NEXT_VARIANT).find_map(|variant| {
        let Some((conditions, text)) = variant.split_once(END_OF_CONDITIONS) else {
            return Some(variant);
        };
        conditions.split(',').all(holds).then_some(text)
    });
    let mut pieces = chosen.unwrap_or_default().split(ARGUMENT);
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        text += argument(piece);
        text += piece.get(1..).unwrap_or_default();
    }
    text
}
