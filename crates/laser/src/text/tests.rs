use super::*;

const CLEAN: &str = "\
name: Side: street
difficulty: beginner
targets: 1
add: T D
L>  .   .   .   .
.   .   B   .   .
.   .   C|? .   .
.   Mv  .   S\\? .
.   .   .   .   .
";

fn error(from: &str, to: &str) -> String {
    read(&CLEAN.replacen(from, to, 1)).unwrap_err().to_string()
}

#[test]
fn a_level_is_written_as_it_is_read() {
    assert_eq!(CLEAN.parse::<Level>().unwrap().to_string(), CLEAN);
}

#[test]
fn a_level_as_people_type_it_reads_like_a_clean_one() {
    let clean = read(CLEAN).unwrap();
    let name = |text: String| text.replacen(&text[..18], "Name :  Side: street ", 1);
    for text in [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \n\n\t"),
        format!("\u{feff}# Mine\n```\n{CLEAN}```"),
        CLEAN.replace("   ", "\t"),
        CLEAN.replace("   ", "\u{a0}"),
        name(CLEAN.to_lowercase()),
        name(CLEAN.to_uppercase()),
        CLEAN.replace("T D", "d, t"),
        CLEAN.replace("T D", "DT").replace("  ", ""),
        CLEAN.replace("C|?", "C?").replace(" B ", " B? "),
        CLEAN.trim_end().to_owned(),
    ] {
        assert_eq!(read(&text).as_ref(), Ok(&clean), "{text}");
    }
    assert_eq!(read(&CLEAN.repeat(2)).unwrap(), [clean.clone(), clean].concat());
}

#[test]
fn a_wrong_level_gets_its_line_and_cause() {
    for (from, to, message) in [
        ("L>", ".", "line 1: there is no laser"),
        ("Mv", "Lv", "line 8: there is a second laser"),
        ("T D", "T L", "line 5: there is a second laser"),
        ("B   .", "B", "line 6: the row is too short: it needs 5 squares and has 4"),
        ("B", "B .", "line 6: the row is too long"),
        ("B", "X>", "line 6: `X>` is an unknown piece"),
        ("T D", "T Q", "line 4: `Q` is an unknown piece"),
        ("Mv", "M/", "line 8: `M/`: a starred target is followed by one of ^ > v <"),
        ("s: 1", "s: 3", "line 3: there are more targets to light (3) than target pieces (2)"),
        ("s: 1", "s: -1", "line 3: `-1` is not a number"),
        ("targets: 1\n", "", "line 1: this level has no `targets` line"),
        ("add", "targets", "line 4: this level already has a `targets` line"),
        ("add", "tray", "line 4: `tray` is an unknown heading"),
        ("T D", "T B", "line 4: a blocker stands on the board"),
        ("T D", "TTTTTTTTTTTTT", "line 4: the tray holds more than the limit of 12"),
        (".   .   .   .   .\n", "", "line 8: a level needs 5 rows, and this one has 4"),
        (".   .   .   .   .\n", CLEAN, "line 8: a level needs 5 rows, and this one has 4"),
        (CLEAN, " \n", "line 1: there is no level here"),
    ] {
        assert!(error(from, to).starts_with(message), "{}", error(from, to));
    }
}

#[test]
fn a_name_cannot_smuggle_in_lines() {
    let level = CLEAN.parse::<Level>().unwrap().named("x\r\ntargets: 0,\0").unwrap();
    assert_eq!(level.to_string().parse(), Ok(level));
}

#[test]
fn mangled_text_is_read_or_refused_without_a_panic() {
    let mut rng = fastrand::Rng::with_seed(1);
    let letters: Vec<char> = CLEAN.chars().chain("é\r\u{feff}9".chars()).collect();
    for _ in 0..5000 {
        let mut text: Vec<char> = CLEAN.chars().collect();
        for _ in 0..2 {
            text[rng.usize(..CLEAN.len())] = letters[rng.usize(..letters.len())];
        }
        match read(&text.iter().collect::<String>()) {
            Ok(levels) => assert_eq!(levels[0].to_string().parse().as_ref(), Ok(&levels[0])),
            Err(error) => assert!((1..=11).contains(&error.line)),
        }
    }
}
