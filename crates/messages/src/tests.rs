use crate::{Catalogue, Error, Part, format};

const SAMPLE: &str = r#"
win = { $win ->
   *[Single] game
    [Big-gammon] gammon
}
wins = { $player } wins a { win } for { $points ->
    [0] nothing
    [one] a point
   *[other] { $points } points
}.

### Later pages

braces =
    One { "{" }line{ "\u007D" }
    and another.
"#;

fn wins(arguments: [&str; 3]) -> String {
    let compiled = Catalogue::read(SAMPLE).unwrap().compiled(Part::First);
    let plural = |number| if number % 10 == 1 { "one" } else { "other" }.to_owned();
    format(compiled.lines().nth(1).unwrap(), &arguments.map(String::from), plural)
}

#[test]
fn a_variant_is_chosen_by_name_number_or_plural_category() {
    assert_eq!(wins(["Ada", "Single", "0"]), "Ada wins a game for nothing.");
    assert_eq!(wins(["Ada", "Big gammon", "21"]), "Ada wins a gammon for a point.");
    assert_eq!(wins(["Ada", "Other", "1.5"]), "Ada wins a game for 1.5 points.");
}

#[test]
fn an_argument_stays_text() {
    let name = "{ $points }\x012\t\x1f";
    assert_eq!(wins([name, "", "2"]), format!("{name} wins a game for 2 points."));
}

#[test]
fn a_comment_begins_the_later_part() {
    let later = Catalogue::read(SAMPLE).unwrap().compiled(Part::Later);
    assert_eq!(later, "One {line} and another.\n");
}

#[test]
fn a_faulty_file_is_refused_with_its_cause() {
    let error = |source| Catalogue::read(source).unwrap_err();
    assert!(matches!(error("a = A\nb = { $open"), Error::Syntax { line: 2, .. }));
    assert_eq!(error("a = A\na = B"), Error::Repeated("a".into()));
    assert_eq!(error("a = { b }"), Error::Undefined("b".into()));
    assert_eq!(error("a = { b }\nb = { a }"), Error::Circular("a".into()));
    assert_eq!(error("a = { NUMBER($n) }"), Error::Unsupported("a".into()));
}
