//! The lines of a `.mat` file: tags, the length, each game's heading, and its rows.

use game::PerSeat;

use super::sheet::{Heading, Sheet, WrittenGame};
use super::{Fault, ReadError, Remark, excerpt, mat_row};

/// In bytes. Each colon of that line is tried, so a long one would be slow.
const LONGEST_PLAYERS_LINE: usize = 1000;

#[derive(Default)]
struct Reader<'a> {
    sheets: Vec<Sheet<'a>>,
    /// What has been said since the last game began.
    heading: Heading,
    /// The first line that was no part of a match, and how many there were.
    passed_over: Option<(usize, usize)>,
    awaits_players: bool,
    /// A copy from a web page may have lost the spaces that tell the left player from the right.
    has_columns: bool,
}

pub fn read(text: &str) -> Result<Vec<Sheet<'_>>, ReadError> {
    let mut reader = Reader::default();
    for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        reader.read(number, line.trim_start_matches(['\u{feff}', '>']))?;
    }
    if let (Some(sheet), Some((first, count))) = (reader.sheets.first_mut(), reader.passed_over) {
        sheet.remarks.push(Remark::PassedOver { first, count });
    }
    Ok(reader.sheets)
}

impl<'a> Reader<'a> {
    fn read(&mut self, number: usize, line: &'a str) -> Result<(), ReadError> {
        let trimmed = line.trim();
        if trimmed.is_empty() {
            return Ok(());
        }
        let game = self.sheets.last_mut().and_then(|sheet| sheet.games.last_mut());
        let players = std::mem::take(&mut self.awaits_players).then(|| players(line)).flatten();
        match (game, players) {
            (Some(game), Some((names, score))) => {
                (game.names, game.score) = (names, Some(score));
                self.has_columns = trimmed.contains('\t') || trimmed.contains("  ");
            }
            _ if trimmed.starts_with([';', '#', '[']) => self.read_comment(trimmed)?,
            (Some(game), _) if mat_row::is_row(trimmed) => {
                mat_row::read(line, self.has_columns, game)?;
            }
            _ => match (game_number(trimmed), length(trimmed)) {
                (Some(game), _) => self.begin_game(game),
                (_, length @ Some(_)) => self.heading.length = length,
                _ => self.passed_over.get_or_insert((number, 0)).1 += 1,
            },
        }
        Ok(())
    }

    fn read_comment(&mut self, line: &str) -> Result<(), ReadError> {
        let comment = line.trim_start_matches([';', '#']).trim_start();
        if comment.starts_with("Set Pos") {
            let game = self.sheets.last().and_then(|sheet| sheet.games.last());
            return Err(Fault::SetPosition.in_game(game.map_or(1, |game| game.number)));
        }
        let Some((key, value)) = comment.strip_prefix('[').and_then(|it| it.split_once('"')) else {
            return Ok(());
        };
        let value = value.trim_end_matches([']', '"']);
        let is = |word: &str| value.eq_ignore_ascii_case(word);
        match key.trim().to_ascii_lowercase().as_str() {
            "event" | "round" | "site" => self.heading.add_to_title(value),
            "eventdate" | "date" => self.heading.set_date(value),
            "jacoby" => self.heading.jacoby = Some(is("on")),
            "crawford" => self.heading.lacks_crawford = is("off"),
            "variation" if !is("backgammon") && !is("standard") && !is("") => {
                return Err(Fault::OtherGame(excerpt(value)).into());
            }
            _ => {}
        }
        Ok(())
    }

    fn begin_game(&mut self, number: u32) {
        let heading = std::mem::take(&mut self.heading);
        if heading.length.is_some() || self.sheets.is_empty() {
            self.sheets.push(Sheet { heading, ..Sheet::default() });
        }
        if let Some(sheet) = self.sheets.last_mut() {
            sheet.games.push(WrittenGame { number, ..WrittenGame::default() });
        }
        (self.awaits_players, self.has_columns) = (true, false);
    }
}

/// From `Game 3`.
fn game_number(line: &str) -> Option<u32> {
    let (word, number) = line.split_once(char::is_whitespace)?;
    number.trim().trim_end_matches(':').parse().ok().filter(|_| word.eq_ignore_ascii_case("game"))
}

/// From `7 point match`.
fn length(line: &str) -> Option<u32> {
    let mut words = line.split([' ', '\t', '\u{a0}', '-']).filter(|word| !word.is_empty());
    let [first, second, third] =
        std::array::from_fn(|_| words.next().unwrap_or_default().to_ascii_lowercase());
    match [first.as_str(), &second, &third] {
        [length, "point" | "points" | "pt", "match"] => length.parse().ok(),
        ["money" | "unlimited", "session" | "game" | "match", ""] => Some(0),
        _ => None,
    }
}

/// From `Ann : 2      Bo : 0`. A name may hold a colon, and may be followed by a comma and a rating.
fn players(line: &str) -> Option<(PerSeat<String>, PerSeat<u32>)> {
    let (rest, second_score) =
        line.rsplit_once(':').filter(|_| line.len() <= LONGEST_PLAYERS_LINE)?;
    let second_score = second_score.trim().parse().ok()?;
    rest.match_indices(':').find_map(|(at, _)| {
        let (score, second) = rest[at + 1..].trim_start().split_once(char::is_whitespace)?;
        let name = |text: &str| match text.rsplit_once(',') {
            Some((name, rating)) if rating.trim().parse::<u16>().is_ok() => excerpt(name),
            _ => excerpt(text),
        };
        let score = PerSeat::new(score.parse().ok()?, second_score);
        Some((PerSeat::new(name(&rest[..at]), name(second)), score))
    })
}
