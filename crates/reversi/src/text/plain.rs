//! Reads a text line by line, and decides where one game ends and the next begins.

use std::borrow::Cow;
use std::mem;

use game::Seat;

use super::diagram::{self, Diagram};
use super::draft::Draft;
use super::heading::Heading;
use super::moves::{first_move, play};
use super::token::{Token, offset, split_line, take, tokens};
use super::{Fault, Note, Progress, ReadError, ReadGame, Reading, excerpt, sgf, turn};
use crate::{BLACK, WHITE};

/// A line with fewer moves does not start a game in the middle of another: it may be a slip.
const CONVINCING_MOVES: usize = 3;
/// What the name of a variant with other rules or another board holds.
const OTHER_VARIANTS: [&str; 7] = ["anti", "reverse", "mis", "octa", "grand", "10", "6"];

#[derive(Default)]
struct Reader {
    reading: Reading<ReadGame>,
    line: usize,
    /// The game that the next line may continue.
    open: Option<Open>,
    /// What has been seen since the open game's last move.
    title: Option<String>,
    stated_turn: Option<Seat>,
    tags: Option<Tags>,
    blank: bool,
    in_comment: bool,
    /// The lines up to the next tag are those of a game that is left out.
    skipping: bool,
}

struct Open {
    draft: Draft,
    heading: Heading,
    /// It has no tags and stands on one line, as a game in a list does.
    is_listed: bool,
}

#[derive(Default)]
struct Tags {
    heading: Heading,
    start: Option<Draft>,
    has_event: bool,
    other_variant: Option<(usize, String)>,
}

pub fn read(text: &str, progress: Progress) -> Result<Reading<ReadGame>, ReadError> {
    let mut reader = Reader { line: 1, ..Reader::default() };
    match reader.read(text, progress) {
        Ok(()) => Ok(reader.reading),
        Err(fault) => Err(ReadError { line: Some(reader.line), fault }),
    }
}

impl Reader {
    fn read(&mut self, text: &str, progress: Progress) -> Result<(), Fault> {
        let mut rest = text;
        loop {
            let (mut lines, tree) = rest.split_at(game::sgf::find(rest).unwrap_or(rest.len()));
            while !lines.is_empty() {
                progress(offset(text, lines) as f32 / text.len() as f32);
                let (line, below) = split_line(lines);
                let also_read = self.read_line(line, below)?;
                self.line += usize::from(line.ends_with('\n')) + line_breaks(&below[..also_read]);
                lines = &below[also_read..];
            }
            self.finish()?;
            if tree.is_empty() {
                return Ok(());
            }
            progress(offset(text, tree) as f32 / text.len() as f32);
            rest = tree;
            let (first_line, read) = (Some(self.line), sgf::read(&mut rest));
            self.line += line_breaks(&tree[..offset(tree, rest)]);
            match read {
                Err(Fault::OtherGame(kind)) => self.reading.remark(first_line, Note::LeftOut(kind)),
                read => read.and_then(|(game, note)| {
                    note.map_or(Ok(()), |note| self.reading.remark(first_line, note))?;
                    self.reading.keep(game)
                }),
            }?;
        }
    }

    /// Closes the open game, and opens `draft` under the tags or title above it.
    fn begin(&mut self, draft: Draft, remark: &str) -> Result<(), Fault> {
        let (title, tags) = (self.title.take(), self.tags.take());
        let is_listed = tags.is_none() && draft.moves() > 0;
        let heading = tags.map(|tags| tags.heading).unwrap_or_else(|| {
            let mut heading = Heading::default();
            heading.title = title.unwrap_or_else(|| excerpt(remark));
            heading
        });
        self.close()?;
        self.open = Some(Open { draft, heading, is_listed });
        Ok(())
    }

    fn close(&mut self) -> Result<(), Fault> {
        self.stated_turn = None;
        self.open.take().map_or(Ok(()), |it| self.reading.keep(it.heading.game(&it.draft)))
    }

    /// The first board by the tags above.
    fn start(&self) -> Draft {
        self.tags.as_ref().and_then(|tags| tags.start).unwrap_or(Draft::STANDARD)
    }

    /// Ends the tags of a game that has no moves, or whose moves are not to be read.
    fn close_tags(&mut self) -> Result<(), Fault> {
        match self.tags.as_mut().map(|tags| tags.other_variant.take()) {
            None => Ok(()),
            Some(None) => self.begin(self.start(), ""),
            Some(Some((line, kind))) => {
                (self.tags, self.skipping) = (None, true);
                self.reading.remark(Some(line), Note::LeftOut(kind))
            }
        }
    }

    fn finish(&mut self) -> Result<(), Fault> {
        if self.in_comment {
            return Err(Fault::Unclosed("}"));
        }
        self.close_tags()?;
        (self.title, self.skipping) = (None, false);
        self.close()
    }

    /// Returns how much of the text `below` it has read too.
    fn read_line(&mut self, mut line: &str, below: &str) -> Result<usize, Fault> {
        while !self.in_comment
            && let Some((name, value, rest)) = tag(line.trim_start())
        {
            self.read_tag(name, value)?;
            line = rest;
        }
        let line = &*self.without_comments(line);
        if line.trim().is_empty() {
            self.blank = true;
            return Ok(0);
        }
        if self.tags.as_ref().is_some_and(|tags| tags.other_variant.is_some()) {
            self.close_tags()?;
        }
        if self.skipping {
            return Ok(0);
        }
        let below = if self.in_comment { &below[..0] } else { below };
        match diagram::read(line, below, self.stated_turn)? {
            Some(diagram) => self.read_board(&diagram).map(|()| diagram.length),
            None => self.read_moves(line.trim()).map(|()| 0),
        }
    }

    fn without_comments<'a>(&mut self, line: &'a str) -> Cow<'a, str> {
        if !self.in_comment && !line.contains('{') {
            return line.into();
        }
        let visible = line.chars().map(|letter| {
            let hidden = self.in_comment || letter == '{';
            self.in_comment = hidden && letter != '}';
            if hidden { ' ' } else { letter }
        });
        visible.collect::<String>().into()
    }

    fn read_tag(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        let name = name.to_ascii_lowercase();
        // A second event means that the tags before it had no moves.
        if name == "event" && self.tags.as_ref().is_some_and(|tags| tags.has_event) {
            self.close_tags()?;
        }
        self.skipping = false;
        let tags = self.tags.get_or_insert_default();
        match name.as_str() {
            "black" => tags.heading.set_player(BLACK, value),
            "white" => tags.heading.set_player(WHITE, value),
            "event" => {
                tags.has_event = true;
                tags.heading.set_event(value);
            }
            "date" => tags.heading.set_date(value),
            "result" => tags.heading.set_result(value),
            "variant" if OTHER_VARIANTS.iter().any(|it| value.to_lowercase().contains(it)) => {
                tags.other_variant = Some((self.line, excerpt(value)));
            }
            "fen" if tags.other_variant.is_none() => {
                let (discs, side) = diagram::whole(value).or(Err(Fault::Fen))?;
                let (setup, turn, note) = turn::position(discs, side)?;
                tags.start = Some(Draft::new(setup, turn));
                note.map_or(Ok(()), |note| self.reading.remark(Some(self.line), note))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn read_board(&mut self, board: &Diagram) -> Result<(), Fault> {
        let &Diagram { before, discs, turn, after, .. } = board;
        self.read_moves(before.trim())?;
        let (setup, turn, note) = turn::position(discs, turn)?;
        note.map_or(Ok(()), |note| self.reading.remark(Some(self.line), note))?;
        let mut draft = Draft::new(setup, turn);
        self.begin(draft, "")?;
        // Endgame problems list each move's score after the board: `X; A2:+38; C7:+36;`.
        let lists_scores = after.starts_with(';') && (after.contains(":+") || after.contains(":-"));
        let tokens = if lists_scores { Vec::new() } else { tokens(after)? };
        if tokens.iter().any(|token| matches!(token, Token::Move(_))) {
            play(&mut draft, after, &tokens)?;
        }
        self.blank = false;
        self.open.iter_mut().for_each(|open| open.draft = draft);
        Ok(())
    }

    fn read_moves(&mut self, line: &str) -> Result<(), Fault> {
        let tokens = tokens(line)?;
        let has_squares = tokens.iter().any(|token| token.is_square());
        let stated = (!has_squares).then(|| turn::stated(line)).flatten();
        let open = self.open.as_ref().filter(|_| self.tags.is_none());
        let unfinished = open.map(|it| &it.draft).filter(|it| !it.is_over() && stated.is_none());
        let Some(first) = first_move(&tokens, unfinished)? else {
            self.stated_turn = stated.or(self.stated_turn);
            if tokens.iter().any(|token| matches!(token, Token::Word(word) if word.len() > 1)) {
                self.title.get_or_insert_with(|| excerpt(line));
            }
            return Ok(());
        };
        let (label, moves) = tokens.split_at(first);
        if let (Some(_), Some(Token::Move(name))) = (label.first(), moves.first()) {
            let is_joint = |letter: char| letter.is_whitespace() || ":,;\"".contains(letter);
            self.title = Some(excerpt(line[..offset(line, name)].trim_end_matches(is_joint)));
        }

        let attempt = |mut draft: Draft| {
            let before = draft.moves();
            let remark = play(&mut draft, line, moves);
            (draft.moves() - before, remark.map(|remark| (draft, remark)))
        };
        let (fresh_moves, fresh) = attempt(self.start());
        let blank = mem::take(&mut self.blank);
        let Some(&Open { draft: open, is_listed, .. }) = open else {
            return fresh.and_then(|(draft, remark)| self.begin(draft, remark));
        };
        let (continued_moves, continued) = attempt(open);
        let is_apart = blank || open.is_over() || line.starts_with("1.");
        let is_next_in_list = fresh.as_ref().is_ok_and(|(_, remark)| {
            let is_no_slip = continued_moves == 0 && (fresh_moves > 1 || open.moves() > 2);
            is_listed && (is_no_slip || !remark.is_empty())
        });
        let starts_anew = match &self.title {
            Some(title) if fresh.is_err() && continued.is_ok() && open.moves() > 0 => {
                return Err(Fault::Stray(title.clone()));
            }
            Some(_) => open.moves() > 0 || continued.is_err() && fresh.is_ok(),
            None => {
                fresh_moves > continued_moves
                    && (is_apart || is_next_in_list || fresh_moves >= CONVINCING_MOVES)
            }
        };
        if starts_anew {
            return fresh.and_then(|(draft, remark)| self.begin(draft, remark));
        }
        let (draft, _) = continued?;
        self.open.iter_mut().for_each(|open| (open.draft, open.is_listed) = (draft, false));
        (self.title, self.stated_turn) = (None, None);
        Ok(())
    }
}

fn line_breaks(text: &str) -> usize {
    text.matches('\n').count()
}

/// A PGN tag at the start of `line`: its name, its value, and the rest of the line.
fn tag(line: &str) -> Option<(&str, &str, &str)> {
    let (name, rest) =
        take(line.strip_prefix('[')?, |letter| letter.is_ascii_alphanumeric() || letter == '_');
    let (value, rest) = rest.trim_start().strip_prefix('"')?.split_once("\"]")?;
    (!name.is_empty()).then_some((name, value, rest))
}
