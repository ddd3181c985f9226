//! The `.mat` format of Jellyfish, in the columns that GNU Backgammon reads.

use game::{Game, History, PerSeat, Seat};

use crate::{Event, Exception, Format, Session, Stage, Turn};

const NAME_LENGTH: usize = 24;

/// What whoever opens a session's [`mat`] should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatCaveats {
    /// The first game began from a position.
    pub leaves_out_a_game: bool,
    /// GNU Backgammon assumes the Jacoby rule whatever a file says, and here that changes a result.
    pub needs_jacoby_off: bool,
    /// A game was given up for other points than a resignation's, which GNU Backgammon cannot count.
    pub has_a_forfeit: bool,
}

impl MatCaveats {
    pub fn of(history: &History<Session>) -> Self {
        let states = &history.states()[..=history.ply()];
        let is_undoubled_gammon = |state: &Session| {
            let (stakes, stage) = (state.stakes(), state.stage());
            matches!(stakes.format, Format::Money { .. })
                && stakes.cube.owner.is_none()
                && matches!(stage, Stage::Finished(finish) if finish.points > 1)
        };
        let is_forfeit = |state: &Session| matches!(state.stage(), Stage::Finished(it) if state.stakes().win_for(it.points).is_none());
        Self {
            has_a_forfeit: states.iter().any(is_forfeit),
            leaves_out_a_game: !states[0].is_between_games(),
            needs_jacoby_off: states.iter().any(is_undoubled_gammon),
        }
    }
}

/// The games played so far. The format cannot hold a game that began from a pasted position, so
/// that one is left out.
pub fn mat(history: &History<Session>, names: PerSeat<&str>) -> String {
    let length = match history.setup().format() {
        Format::Money { .. } => 0,
        Format::Match { length, .. } => length,
    };
    let names = names.map(plain_name);
    let states = history.states();
    let openings: Vec<usize> =
        (0..history.ply()).filter(|&ply| states[ply].is_between_games()).collect();
    let has_jacoby = history.setup().format() == Format::Money { jacoby: true };
    let mut text = String::from(if has_jacoby { "; [Jacoby \"On\"]\n" } else { "" });
    if MatCaveats::of(history).leaves_out_a_game {
        text += "; The first game began from a position, and is left out.\n";
    }
    text += &format!(" {length} point match\n");
    for (index, &start) in openings.iter().enumerate() {
        let end = openings.get(index + 1).copied().unwrap_or(history.ply());
        let [left, right] = Seat::BOTH
            .map(|seat| format!("{} : {}", names[seat], states[start].stakes().score[seat]));
        text += &format!("\n Game {}\n {left:30} {right}\n", index + 1);
        text += &game(&states[start..=end], &history.events()[start..end]);
    }
    text
}

/// A colon ends a name, and a semicolon or a hash would start a comment.
fn plain_name(name: &str) -> String {
    let plain =
        |letter: char| if letter.is_control() || ":;#,".contains(letter) { ' ' } else { letter };
    let name: String = name.chars().map(plain).take(NAME_LENGTH).collect();
    if name.trim().is_empty() { "Player".into() } else { name.trim().into() }
}

fn game(states: &[Session], events: &[Event]) -> String {
    let mut rows: Vec<PerSeat<String>> = Vec::new();
    let mut last_seat = Seat::Second;
    for (event, pair) in events.iter().zip(states.windows(2)) {
        let Some((seat, entry)) = entry(&pair[0], event, &pair[1]) else { continue };
        if seat == Seat::First || last_seat == Seat::Second {
            rows.push(PerSeat::default());
        }
        if let Some(row) = rows.last_mut() {
            row[seat] = entry;
        }
        last_seat = seat;
    }
    let mut text = String::new();
    for (number, row) in (1..).zip(rows) {
        // Given a short row, GNU Backgammon reads the right column of the row before once more.
        text += &format!("{number:3}) {:27} {}\n", row[Seat::First], row[Seat::Second]);
    }
    if let Some(Stage::Finished(finish)) = states.last().map(Session::stage) {
        let indent = if finish.winner == Seat::First { 6 } else { 34 };
        let plural = if finish.points == 1 { "" } else { "s" };
        text += &format!("{:indent$}Wins {} point{plural}\n", "", finish.points);
    }
    text
}

fn entry(before: &Session, event: &Event, after: &Session) -> Option<(Seat, String)> {
    let actor = before.status().turn()?;
    match event {
        Event::Roll(_) if after.stage() != Stage::Roll => None,
        Event::Roll(_) | Event::Play(_) => {
            after.last_turn().map(|(seat, turn)| (seat, moves(turn)))
        }
        Event::Double | Event::Exception(Exception::Double) => {
            Some((actor, format!(" Doubles => {}", 2 * before.stakes().cube.value())))
        }
        Event::Exception(Exception::Beaver) => {
            Some((actor, format!(" Beavers => {}", after.stakes().cube.value())))
        }
        Event::Take => Some((actor, " Takes".into())),
        Event::Drop => Some((actor, " Drops".into())),
        Event::Resign(_) | Event::Accept | Event::Refuse => None,
        Event::Exception(Exception::Concession { .. }) => None,
    }
}

fn moves(turn: &Turn) -> String {
    turn.hops().iter().fold(format!("{}:", turn.dice()), |text, hop| {
        format!("{text} {}/{}{}", hop.from, hop.to, if hop.hit { "*" } else { "" })
    })
}

#[cfg(test)]
mod tests {
    use game::Record;

    use super::*;

    #[test]
    fn a_session_is_written_in_two_columns() {
        let record: Record<Session> = serde_json::from_str(
            r#"{"setup":"money","events":[{"roll":14},{"play":[[24,20],[6,5]]},{"roll":31},
            {"play":[[8,5],[6,5]]},{"roll":66},"double","drop",{"roll":65},{"play":[[24,13]]}]}"#,
        )
        .unwrap();
        let text = mat(&History::replay(record).unwrap(), PerSeat::new("Ann: A", "Bo"));
        let lines = [
            " 0 point match",
            "",
            " Game 1",
            " Ann  A : 0                     Bo : 0",
            "  1)                             41: 24/20 6/5",
            "  2) 31: 8/5* 6/5                66:",
            "  3)  Doubles => 2                Drops",
            "      Wins 1 point",
            "",
            " Game 2",
            " Ann  A : 1                     Bo : 0",
            "  1) 65: 24/18 18/13             ",
        ];
        assert_eq!(text.lines().collect::<Vec<_>>(), lines);
    }
}
