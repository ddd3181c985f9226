//! Reads SGF, and GGF, which has its syntax: `(;GM[2]PB[Ann];B[fe];W[df])`.

use game::sgf::{Property, Unclosed, main_line};
use game::{PerSeat, Seat};

use super::draft::Draft;
use super::heading::Heading;
use super::symbols::Discs;
use super::token::take;
use super::{Fault, Note, ReadGame, diagram, excerpt, turn};
use crate::{BLACK, Position, Square, Squares, WHITE};

/// Reads the game at the start of `rest`, and leaves `rest` at the fault or else after the game.
/// It is after the game too if that is [of another kind](Fault::OtherGame).
pub fn read(rest: &mut &str) -> Result<(ReadGame, Option<Note>), Fault> {
    let properties = main_line(rest).map_err(|Unclosed(end)| Fault::Unclosed(end))?;
    if let Some(Property { key, value, .. }) = properties.iter().find(|it| is_other_kind(it)) {
        let kind = value.split_whitespace().next().filter(|_| *key == "BO").unwrap_or(value);
        let name = if is_anti(key, value) { " (anti-Reversi)" } else { "" };
        return Err(Fault::OtherGame(excerpt(&format!("{key}[{kind}]{name}"))));
    }
    let mut game = Reader::default();
    for property in &properties {
        game.read(property).inspect_err(|_| *rest = property.place)?;
    }
    let (draft, note) = game.draft.map_or_else(|| game.start(None), |draft| Ok((draft, None)))?;
    Ok((game.heading.game(&draft), note))
}

fn is_other_kind(&Property { key, value, .. }: &Property) -> bool {
    let is_key = |wanted| key.eq_ignore_ascii_case(wanted);
    let size = || value.split(|letter: char| !letter.is_ascii_digit()).find(|it| !it.is_empty());
    if is_key("GM") {
        !["othello", "reversi", "2"].iter().any(|name| value.eq_ignore_ascii_case(name))
    } else if is_key("SZ") {
        !["8", "8:8"].contains(&value)
    } else if is_key("TY") {
        size().is_some_and(|size| size != "8") || is_anti(key, value)
    } else {
        is_key("BO") && size() != Some("8")
    }
}

/// The servers write the size with letters around it, as `s8r20`. An `a` is anti-Reversi.
fn is_anti(key: &str, value: &str) -> bool {
    let has_letter = value.split(char::is_numeric).any(|it| it.len() < 4 && it.contains('a'));
    key.eq_ignore_ascii_case("TY") && (has_letter || value.contains("anti"))
}

#[derive(Default)]
struct Reader {
    heading: Heading,
    /// What SGF says of the first board, until the first move.
    placed: Option<Discs>,
    turn: Option<Seat>,
    draft: Option<Draft>,
}

impl Reader {
    fn read(&mut self, property: &Property) -> Result<(), Fault> {
        let Property { key, value, .. } = *property;
        let has_moves = self.draft.is_some_and(|draft| draft.moves() > 0);
        match key.to_ascii_uppercase().as_str() {
            "BO" | "AB" | "AW" | "AE" if has_moves => return Err(Fault::Stray(key.into())),
            "BO" => {
                let (discs, side) = diagram::whole(take(value, |it| it.is_ascii_digit()).1)?;
                (self.placed, self.turn) = (Some(discs), side);
            }
            "AB" => self.place(value, Some(BLACK))?,
            "AW" => self.place(value, Some(WHITE))?,
            "AE" => self.place(value, None)?,
            "PL" => self.turn = turn::leading(value).map(|(seat, _)| seat),
            "B" => self.play(value, BLACK)?,
            "W" => self.play(value, WHITE)?,
            "PB" => self.heading.set_player(BLACK, &property.text()),
            "PW" => self.heading.set_player(WHITE, &property.text()),
            "EV" => self.heading.set_event(&property.text()),
            "PC" if self.heading.about.event.is_empty() => self.heading.set_event(&property.text()),
            "DT" => self.heading.set_date(take(value, |letter| letter != '_').0),
            "RE" => self.heading.set_result(value),
            _ => {}
        }
        Ok(())
    }

    /// Puts `disc` on a square, or on the rectangle between two as in `aa:cb`.
    fn place(&mut self, value: &str, disc: Option<Seat>) -> Result<(), Fault> {
        let corner = |name| square(name).ok_or_else(|| Fault::Stray(excerpt(value)));
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (from, to) = (corner(from)?, corner(to)?);
        let is_inside = |at: &Square| {
            (from.column()..=to.column()).contains(&at.column())
                && (from.row()..=to.row()).contains(&at.row())
        };
        let Squares(area) = Squares::ALL.filter(is_inside).collect();
        let before = self.discs();
        self.placed = Some(PerSeat::from_fn(|seat| {
            Squares(if disc == Some(seat) { before[seat].0 | area } else { before[seat].0 & !area })
        }));
        Ok(())
    }

    fn discs(&self) -> Discs {
        self.placed.unwrap_or(PerSeat::from_fn(|seat| Position::START.discs(seat)))
    }

    /// On a board that was set up with no side to move, whoever moves first has the turn.
    fn start(&self, first_mover: Option<Seat>) -> Result<(Draft, Option<Note>), Fault> {
        let side = self.turn.or(if self.placed.is_some() { first_mover } else { Some(BLACK) });
        let (setup, turn, note) = turn::position(self.discs(), side)?;
        Ok((Draft::new(setup, turn), note))
    }

    fn play(&mut self, value: &str, colour: Seat) -> Result<(), Fault> {
        if self.draft.is_none() {
            self.draft = Some(self.start(Some(colour))?.0);
        }
        let draft = self.draft.get_or_insert(Draft::STANDARD);
        // In GGF an evaluation and a time may follow the square.
        let name = take(value, |letter| letter != '/').0.trim();
        if ["", "pa", "pass", "tt", "--"].iter().any(|pass| name.eq_ignore_ascii_case(pass)) {
            return draft.pass();
        }
        if name.eq_ignore_ascii_case("resign") {
            self.heading.set_result(if colour == BLACK { "W+R" } else { "B+R" });
            return Ok(());
        }
        draft.play_as(square(name).ok_or_else(|| draft.off_the_board(name))?, colour)
    }
}

/// As `f5`, or as `fe` with a letter for the row too.
fn square(name: &str) -> Option<Square> {
    match *name.as_bytes() {
        [column @ b'a'..=b'h', row @ b'a'..=b'h'] => {
            Square::at((column - b'a').into(), (row - b'a').into())
        }
        _ => name.parse().ok(),
    }
}
