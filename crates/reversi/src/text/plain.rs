//! Reads a text line by line, and decides where one game ends and the next begins.

use std::mem;

use super::diagram::{self, Cells};
use super::draft::Draft;
use super::token::{Token, take, tokens};
use super::{Fault, Heading, MAX_GAMES, ReadGame, excerpt, ggf};
use crate::InvalidPosition;

/// A line with fewer moves does not start a game in the middle of another: it may be a slip.
const CONVINCING_MOVES: usize = 3;

#[derive(Default)]
pub struct Reader {
    pub games: Vec<ReadGame>,
    pub line: usize,
    /// The game that the next line may continue.
    open: Option<Draft>,
    /// What has been seen since the open game's last move.
    title: Option<String>,
    tags: Option<Heading>,
    blank: bool,
    /// The squares of a board that still lacks rows or the side to move.
    cells: Cells,
    in_comment: bool,
}

impl Reader {
    pub fn read(&mut self, mut rest: &str) -> Result<(), Fault> {
        self.line = 1;
        loop {
            let (lines, game) = rest.split_at(ggf::find(rest).unwrap_or(rest.len()));
            for line in lines.split_inclusive('\n') {
                self.read_line(line)?;
                self.line += usize::from(line.ends_with('\n'));
            }
            self.finish()?;
            if game.is_empty() {
                return Ok(());
            }
            rest = game;
            let read = ggf::read(&mut rest);
            self.line += game[..game.len() - rest.len()].matches('\n').count();
            self.keep(read?)?;
        }
    }

    fn keep(&mut self, game: ReadGame) -> Result<(), Fault> {
        self.games.push(game);
        if self.games.len() > MAX_GAMES { Err(Fault::TooManyGames) } else { Ok(()) }
    }

    /// Closes the open game, and opens `draft` under the tags or title above it.
    fn begin(&mut self, mut draft: Draft) -> Result<(), Fault> {
        let title = self.title.take();
        draft.game.title = self.tags.take().map(|tags| tags.title()).or(title).unwrap_or_default();
        self.open.replace(draft).map_or(Ok(()), |closed| self.keep(closed.game))
    }

    fn finish(&mut self) -> Result<(), Fault> {
        if self.in_comment {
            return Err(Fault::Unclosed("}"));
        }
        self.drop_ornament()?;
        if let Some(tags) = &self.tags {
            self.begin(tags.draft())?;
        }
        self.title = None;
        self.open.take().map_or(Ok(()), |closed| self.keep(closed.game))
    }

    /// Rows that came to no board are a fault, unless they only underline something.
    fn drop_ornament(&mut self) -> Result<(), InvalidPosition> {
        match mem::take(&mut self.cells) {
            cells if diagram::is_ornament(&cells) => Ok(()),
            cells if cells.len() == 64 => Err(InvalidPosition::Turn),
            cells => Err(InvalidPosition::Length(cells.len())),
        }
    }

    fn read_line(&mut self, line: &str) -> Result<(), Fault> {
        let mut line = line.trim();
        while !self.in_comment
            && let Some((name, value, rest)) = tag(line)
        {
            self.read_tag(name, value)?;
            line = rest.trim_start();
        }
        let line = &self.without_comments(line);
        if line.trim().is_empty() {
            self.blank = true;
            return Ok(());
        }
        if let Some(row) = diagram::row(line) {
            self.cells.extend(row);
            return Ok(());
        }
        let mut rest = line.as_str();
        if self.cells.len() != 64 {
            self.drop_ornament()?;
            if let Some((before, cells, after)) = diagram::find(line)? {
                self.read_moves(before)?;
                (self.cells, rest) = (cells, after);
            }
        }
        if !self.cells.is_empty() {
            // A border or the columns' letters may come before the side to move.
            let Some((turn, after)) = diagram::side(rest) else {
                let is_border = !rest.contains(|letter: char| letter.is_ascii_digit());
                return if is_border { Ok(()) } else { Err(InvalidPosition::Turn.into()) };
            };
            let setup = diagram::position(&mem::take(&mut self.cells), turn)?;
            self.begin(Draft::new(setup, turn))?;
            // Endgame problems list each move's score after the board: `X; A2:+38; C7:+36;`.
            let lists_scores =
                after.starts_with(';') && (after.contains(":+") || after.contains(":-"));
            let tokens = if lists_scores { Vec::new() } else { tokens(after)? };
            self.blank = false;
            return self.open.as_mut().map_or(Ok(()), |draft| play(draft, &tokens));
        }
        self.read_moves(rest)
    }

    fn without_comments(&mut self, line: &str) -> String {
        let visible = line.chars().map(|letter| {
            let hidden = self.in_comment || letter == '{';
            self.in_comment = hidden && letter != '}';
            if hidden { ' ' } else { letter }
        });
        visible.collect()
    }

    fn read_tag(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        let name = name.to_ascii_lowercase();
        // A second event means that the tags before it had no moves.
        if let Some(tags) =
            self.tags.as_ref().filter(|tags| name == "event" && !tags.event.is_empty())
        {
            self.begin(tags.draft())?;
        }
        let tags = self.tags.get_or_insert_default();
        match name.as_str() {
            "black" => tags.black = excerpt(value),
            "white" => tags.white = excerpt(value),
            "event" => tags.event = excerpt(value),
            "date" => tags.date = excerpt(value),
            "fen" => tags.setup = Some(diagram::whole(value).map_err(|_| Fault::Fen)?),
            _ => {}
        }
        Ok(())
    }

    fn read_moves(&mut self, line: &str) -> Result<(), Fault> {
        let tokens = tokens(line)?;
        let unfinished = self.open.as_ref().filter(|open| !open.is_over() && self.tags.is_none());
        let Some(first) = first_move(&tokens, unfinished)? else {
            if tokens.iter().any(|token| matches!(token, Token::Word(word) if word.len() > 1)) {
                self.title.get_or_insert_with(|| excerpt(line));
            }
            return Ok(());
        };
        let (label, moves) = tokens.split_at(first);
        if let (Some(_), Some(Token::Move(name))) = (label.first(), moves.first()) {
            let before =
                line.get(..name.as_ptr().addr() - line.as_ptr().addr()).unwrap_or_default();
            self.title = Some(excerpt(before.trim_end_matches(|letter: char| {
                letter.is_whitespace() || ":,;\"".contains(letter)
            })));
        }

        let attempt = |mut draft: Draft| {
            let before = draft.moves();
            let result = play(&mut draft, moves);
            (draft.moves() - before, result.map(|()| draft))
        };
        let (fresh_moves, fresh) =
            attempt(self.tags.as_ref().map_or_else(Draft::standard, Heading::draft));
        let blank = mem::take(&mut self.blank);
        let Some(open) = self.open.as_ref().filter(|_| self.tags.is_none()) else {
            return self.begin(fresh?);
        };
        let (continued_moves, continued) = attempt(open.clone());
        let is_apart = blank || open.is_over() || line.trim_start().starts_with("1.");
        let starts_anew = match &self.title {
            Some(title) if fresh.is_err() && continued.is_ok() && open.moves() > 0 => {
                return Err(Fault::Stray(title.clone()));
            }
            Some(_) => open.moves() > 0 || continued.is_err() && fresh.is_ok(),
            None => fresh_moves > continued_moves && (is_apart || fresh_moves >= CONVINCING_MOVES),
        };
        if starts_anew {
            return self.begin(fresh?);
        }
        (self.open, self.title) = (Some(continued?), None);
        Ok(())
    }
}

/// A PGN tag at the start of `line`: its name, its value, and the rest of the line.
fn tag(line: &str) -> Option<(&str, &str, &str)> {
    let (name, rest) =
        take(line.strip_prefix('[')?, |letter| letter.is_ascii_alphanumeric() || letter == '_');
    let (value, rest) = rest.trim_start().strip_prefix('"')?.split_once("\"]")?;
    (!name.is_empty()).then_some((name, value, rest))
}

/// Where the moves of a line start, unless it is prose, which may well mention "table a1".
fn first_move(tokens: &[Token], unfinished: Option<&Draft>) -> Result<Option<usize>, Fault> {
    let is_word = |token: &Token| matches!(token, Token::Word(_));
    let is_move = |token: &Token| matches!(token, Token::Move(_));
    let goes_on = |token: &Token| matches!((token, unfinished), (Token::Move(name), Some(open)) if open.allows(name));
    if !tokens.iter().any(is_word) {
        return Ok((tokens.iter().any(|token| token.is_square())
            || unfinished.is_some() && !tokens.is_empty())
        .then_some(0));
    }
    let is_run =
        |pair: &[Token]| pair.iter().all(is_move) && pair.iter().any(|token| token.is_square());
    let opens =
        |token: &Token| matches!(token, Token::Move(name) if Draft::standard().allows(name));
    if tokens.first().is_some_and(|first| opens(first) || goes_on(first)) {
        return Ok(Some(0));
    } else if let Some(run) = tokens.windows(2).position(is_run) {
        // A move before the run is no part of a label.
        return Ok(tokens
            .iter()
            .position(|token| opens(token) || goes_on(token))
            .map_or(Some(run), |first| Some(first.min(run))));
    }
    match tokens.iter().find(|token| is_word(token)) {
        Some(Token::Word(word))
            if tokens.iter().any(goes_on)
                || unfinished.is_some() && tokens.len() == 1 && word.len() <= 2 =>
        {
            Err(Fault::Stray(excerpt(word)))
        }
        _ => Ok(None),
    }
}

/// Plays a line's moves. Words may follow the last of them, unless they look like a mistyped one.
fn play(draft: &mut Draft, tokens: &[Token]) -> Result<(), Fault> {
    for (index, &token) in tokens.iter().enumerate() {
        match token {
            Token::Move(name) => draft.play(name, None)?,
            Token::Pass => draft.pass()?,
            Token::Word(word) => {
                let is_remark =
                    draft.is_over() || word.len() > 2 && word.chars().all(char::is_alphabetic);
                let is_last = !tokens[index..].iter().any(|token| token.is_square());
                return if is_remark && is_last {
                    Ok(())
                } else {
                    Err(Fault::Stray(excerpt(word)))
                };
            }
        }
    }
    Ok(())
}
