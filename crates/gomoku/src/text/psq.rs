//! Piskvork's files: a header, `X,Y,MILLISECONDS` for each stone from 1 at the top left, and then
//! perhaps the two players, an error code and, from Gomocup, the result and the league.

use game::PerSeat;

use super::{Draft, ReadError, not_a_move};
use crate::{Cell, Event, Rule, SIZE};

const HEADER: &str = "piskvorky";

/// None for a text of another sort.
pub fn read(text: &str) -> Option<Result<Draft, ReadError>> {
    let lines = text.lines().map(|line| line.trim_start_matches('\u{feff}').trim());
    let mut lines = (1..).zip(lines).filter(|(_, line)| !line.is_empty());
    let header = lines.next()?.1.to_lowercase();
    Some(read_game(header.strip_prefix(HEADER)?, &lines.collect::<Vec<_>>()))
}

fn read_game(header: &str, lines: &[(usize, &str)]) -> Result<Draft, ReadError> {
    let fields: Vec<_> = header.split(',').map(str::trim).collect();
    if fields[0] != format!("{SIZE}x{SIZE}") {
        return Err(ReadError::OtherBoard(fields[0].chars().take(20).collect()));
    }
    if lines.iter().any(|(_, line)| line.to_lowercase().starts_with(HEADER)) {
        return Err(ReadError::SeveralGames);
    }
    // Up to the last stone, so that a damaged line before it is refused and does not end the game.
    let count =
        lines.iter().rposition(|(_, line)| numbers(line).is_some()).map_or(0, |last| last + 1);
    let (stones, rest) = lines.split_at(count);
    let events =
        stones.iter().map(|&(number, line)| stone(line).ok_or_else(|| not_a_move(number, line)));
    let mut draft = Draft { events: events.collect::<Result<_, _>>()?, ..Draft::default() };

    let mut names = Vec::new();
    for &(number, line) in rest {
        match line.split_once(',') {
            Some((result, league)) if result.parse::<u8>().is_ok() => {
                draft.rule = rule(league.trim()).ok_or_else(|| not_a_move(number, line))??
            }
            _ if line.parse::<i32>().is_ok() => {}
            _ => names.push(player(line)),
        }
    }
    if let [one, other] = names[..] {
        // The header ends with which of the two began.
        let names = PerSeat::new(one.into(), other.into());
        draft.names = if fields.get(2) == Some(&"1") { names.swapped() } else { names };
    }
    if draft.events.is_empty() { Err(ReadError::Empty) } else { Ok(draft) }
}

fn numbers(line: &str) -> Option<[usize; 2]> {
    let mut fields = line.split(',').map(|field| field.trim().parse().ok());
    Some([fields.next()??, fields.next()??])
}

fn stone(line: &str) -> Option<Event> {
    let [x, y] = numbers(line).filter(|both| both.iter().all(|it| (1..=SIZE).contains(it)))?;
    Cell::at(x - 1, SIZE - y).map(Event::Stone)
}

/// None if `league` is no name, as in a stone's line that has been cut off.
fn rule(league: &str) -> Option<Result<Option<Rule>, ReadError>> {
    let name =
        league.split(|letter: char| !letter.is_alphabetic()).next().filter(|it| !it.is_empty())?;
    Some(match name.to_lowercase().as_str() {
        "standard" => Ok(Some(Rule::ExactlyFive)),
        "renju" | "caro" => Err(ReadError::OtherGame(name.into())),
        _ => Ok(None),
    })
}

/// A program's name without its file's trimmings.
fn player(line: &str) -> &str {
    let name = line.strip_prefix("pbrain-").unwrap_or(line);
    name.strip_suffix(".zip").or(name.strip_suffix(".exe")).unwrap_or(name)
}
