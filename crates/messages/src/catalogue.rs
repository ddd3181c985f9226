//! Reads a Fluent file, and flattens its selections and references.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::{parser, unicode};

use crate::{ARGUMENT, END_OF_CONDITIONS, NEXT_VARIANT};

/// How the comment begins that ends the first part.
const LATER_PAGES: &str = "Later pages";
const MAX_ARGUMENTS: usize = 10;
const MAX_DEPTH: usize = 8;

/// The page loads the messages in two parts, as it does its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    First,
    Later,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("line {line}: {cause}")]
    Syntax { line: usize, cause: String },
    #[error("`{0}` is defined twice")]
    Repeated(String),
    #[error("`{0}` is not defined")]
    Undefined(String),
    #[error("`{0}` refers to itself")]
    Circular(String),
    #[error("`{0}` has more than {MAX_ARGUMENTS} arguments")]
    TooManyArguments(String),
    #[error("`{0}` may hold only text, variables, selections on a variable, and other messages")]
    Unsupported(String),
}

/// One language's messages, in the order of its file.
#[derive(Debug)]
pub struct Catalogue {
    pub(crate) messages: Vec<Message>,
    /// The keys of the messages that stand within others.
    pub(crate) referenced: BTreeSet<String>,
}

#[derive(Debug)]
pub(crate) struct Message {
    pub key: String,
    pub part: Part,
    /// In the order of their digits in `compiled`.
    pub arguments: Vec<String>,
    pub compiled: String,
}

impl Catalogue {
    pub fn read(source: &str) -> Result<Self, Error> {
        let resource = parser::parse(source).map_err(|(_, errors)| Error::Syntax {
            line: 1 + source.bytes().take(errors[0].pos.start).filter(|&it| it == b'\n').count(),
            cause: errors[0].to_string(),
        })?;
        let (mut patterns, mut keys, mut part) = (BTreeMap::new(), Vec::new(), Part::First);
        for entry in &resource.body {
            match entry {
                Entry::Message(message) => {
                    let key = message.id.name;
                    let pattern = message.value.as_ref().filter(|_| message.attributes.is_empty());
                    let pattern = pattern.ok_or_else(|| Error::Unsupported(key.into()))?;
                    if patterns.insert(key, pattern).is_some() {
                        return Err(Error::Repeated(key.into()));
                    }
                    keys.push((key, part));
                }
                Entry::Term(term) => return Err(Error::Unsupported(term.id.name.into())),
                Entry::ResourceComment(comment) if comment.content[0].starts_with(LATER_PAGES) => {
                    part = Part::Later;
                }
                _ => {}
            }
        }
        let mut referenced = BTreeSet::new();
        let compile = |(key, part): (&str, Part)| {
            let mut flattener = Flattener {
                key,
                patterns: &patterns,
                arguments: Vec::new(),
                referenced: &mut referenced,
            };
            let variants = flattener.pattern(patterns[key], 0)?;
            let (key, arguments) = (key.to_owned(), flattener.arguments);
            if arguments.len() > MAX_ARGUMENTS {
                return Err(Error::TooManyArguments(key));
            }
            Ok(Message { key, part, compiled: written(&variants), arguments })
        };
        let messages = keys.into_iter().map(compile).collect::<Result<_, _>>()?;
        Ok(Self { messages, referenced })
    }

    /// The file that the page loads for `part`: a line for each message.
    pub fn compiled(&self, part: Part) -> String {
        let messages = self.messages.iter().filter(|message| message.part == part);
        messages.map(|message| message.compiled.clone() + "\n").collect()
    }
}

#[derive(Clone, Default)]
struct Variant {
    conditions: Vec<String>,
    text: String,
}

/// The last variant has no conditions, since every selection has a default.
fn written(variants: &[Variant]) -> String {
    let [specific @ .., general] = variants else { return String::new() };
    let write = |Variant { conditions, text }: &Variant| {
        format!("{}{END_OF_CONDITIONS}{text}{NEXT_VARIANT}", conditions.join(","))
    };
    specific.iter().map(write).chain([general.text.clone()]).collect()
}

struct Flattener<'a> {
    key: &'a str,
    patterns: &'a BTreeMap<&'a str, &'a Pattern<&'a str>>,
    arguments: Vec<String>,
    referenced: &'a mut BTreeSet<String>,
}

impl Flattener<'_> {
    fn pattern(&mut self, pattern: &Pattern<&str>, depth: usize) -> Result<Vec<Variant>, Error> {
        if depth > MAX_DEPTH {
            return Err(Error::Circular(self.key.into()));
        }
        let mut starts = vec![Variant::default()];
        for element in &pattern.elements {
            let ends = match element {
                PatternElement::TextElement { value } => plain(value),
                PatternElement::Placeable { expression } => self.expression(expression, depth)?,
            };
            let pairs = starts.iter().flat_map(|start| ends.iter().map(move |end| (start, end)));
            let joined = pairs.map(|(start, end)| Variant {
                conditions: [&start.conditions[..], &end.conditions].concat(),
                text: start.text.clone() + &end.text,
            });
            starts = joined.collect();
        }
        Ok(starts)
    }

    fn expression(
        &mut self,
        expression: &Expression<&str>,
        depth: usize,
    ) -> Result<Vec<Variant>, Error> {
        use InlineExpression::{MessageReference, StringLiteral, VariableReference};
        match expression {
            Expression::Inline(StringLiteral { value }) => {
                Ok(plain(&unicode::unescape_unicode_to_string(value)))
            }
            Expression::Inline(VariableReference { id }) => {
                let text = format!("{ARGUMENT}{}", self.argument(id.name));
                Ok(vec![Variant { text, ..Variant::default() }])
            }
            Expression::Inline(MessageReference { id, attribute: None }) => {
                self.referenced.insert(id.name.into());
                let pattern = self.patterns.get(id.name);
                self.pattern(pattern.ok_or_else(|| Error::Undefined(id.name.into()))?, depth + 1)
            }
            Expression::Select { selector: VariableReference { id }, variants } => {
                let argument = self.argument(id.name);
                let mut choices: Vec<_> = variants.iter().collect();
                choices.sort_by_key(|choice| choice.default);
                let mut flat = Vec::new();
                for choice in choices {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = choice.key;
                    for mut variant in self.pattern(&choice.value, depth)? {
                        variant
                            .conditions
                            .extend((!choice.default).then(|| format!("{argument}={key}")));
                        flat.push(variant);
                    }
                }
                Ok(flat)
            }
            _ => Err(Error::Unsupported(self.key.into())),
        }
    }

    fn argument(&mut self, name: &str) -> usize {
        self.arguments.iter().position(|known| known == name).unwrap_or_else(|| {
            self.arguments.push(name.into());
            self.arguments.len() - 1
        })
    }
}

/// A line break in the file only wraps a long message.
fn plain(text: &str) -> Vec<Variant> {
    vec![Variant { text: text.replace(char::is_control, " "), ..Variant::default() }]
}
