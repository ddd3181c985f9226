//! A game under review: its variations, what the engine has said of them, and what to ask it next.

use std::collections::HashMap;
use std::rc::Rc;

use game::{Game, History, Seat};
use reversi::{BLACK, Position, Refusal, Square, WHITE};
use reversi_engine::{Analysis, Value};
use worker::reversi::Analyse;
use yew::Reducible;

use super::judgement::{Grade, Judgement};

/// The index of the game itself among the lines.
pub const GAME: usize = 0;

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    /// The game and then its variations, each from the first move.
    lines: Vec<History<Position>>,
    /// The line on the board.
    shown: usize,
    analyses: HashMap<Analyse, Option<Analysis>>,
    /// It stays until it is answered: to cancel a search would cost the engine all it has learnt.
    question: Option<Analyse>,
    pub retry: Option<Retry>,
    pub refusal: Option<Refusal>,
}

/// A mistake of the game that is being tried again.
#[derive(Clone, Debug, PartialEq)]
pub struct Retry {
    pub mistake: Judgement,
    /// The game up to the mistake, and then the answer if one is given.
    attempt: History<Position>,
    pub revealed: bool,
}

pub enum Action {
    /// Shows a line after so many moves.
    Show {
        line: usize,
        ply: usize,
    },
    Step(isize),
    Play(Square),
    /// Adds the better line in place of the last move, and shows so many of its moves.
    FollowBetter(usize),
    Answered(Option<Analysis>),
    /// Goes to the first mistake that a side made from this ply on, or if there is none to the game.
    Retry {
        seat: Seat,
        from: usize,
    },
    Reveal,
}

impl Study {
    pub fn new(game: History<Position>) -> Self {
        let (lines, analyses) = (vec![game], HashMap::new());
        let mut study =
            Self { lines, shown: GAME, analyses, question: None, retry: None, refusal: None };
        study.question = study.next_question();
        study
    }

    pub fn lines(&self) -> &[History<Position>] {
        &self.lines
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn on_board(&self) -> &History<Position> {
        self.retry.as_ref().map_or(&self.lines[self.shown], |retry| &retry.attempt)
    }

    /// How many moves the line on the board shares with the game, up to its cursor.
    pub fn ply_in_game(&self) -> usize {
        self.fork(self.on_board()).min(self.on_board().ply())
    }

    /// How many moves `line` shares with the game.
    pub fn fork(&self, line: &History<Position>) -> usize {
        line.events()
            .iter()
            .zip(self.lines[GAME].events())
            .take_while(|(own, game)| own == game)
            .count()
    }

    pub fn question(&self) -> Option<Analyse> {
        self.question
    }

    /// Whether every position of the game has its value.
    pub fn is_complete(&self) -> bool {
        self.game_questions().all(|question| self.analyses.contains_key(&question))
    }

    pub fn analysis(&self, line: &History<Position>, ply: usize) -> Option<&Analysis> {
        self.analyses.get(&question(line, ply)?)?.as_ref()
    }

    /// The move of `line` that follows `ply` others.
    pub fn judgement(&self, line: &History<Position>, ply: usize) -> Option<Judgement> {
        Judgement::new(ply, *line.states().get(ply)?, self.analysis(line, ply)?)
    }

    /// The move that led to the board.
    pub fn last_move(&self) -> Option<Judgement> {
        self.judgement(self.on_board(), self.on_board().ply().checked_sub(1)?)
    }

    /// The moves of the game that have been analysed so far.
    pub fn judgements(&self) -> Vec<Judgement> {
        let game = &self.lines[GAME];
        (0..game.events().len()).filter_map(|ply| self.judgement(game, ply)).collect()
    }

    pub fn mistakes(&self, seat: Seat) -> Vec<Judgement> {
        let mut mistakes = self.judgements();
        mistakes.retain(|judgement| judgement.seat == seat && judgement.grade() >= Grade::Mistake);
        mistakes
    }

    /// Black's final lead with best play from `line` after `ply` moves.
    pub fn value(&self, line: &History<Position>, ply: usize) -> Option<Value> {
        let position = line.states().get(ply)?;
        if position.status().is_over() {
            let [black, white] = [BLACK, WHITE].map(|seat| position.discs(seat).len() as i8);
            let discs = black - white + (black - white).signum() * (64 - black - white);
            return Some(Value::Exact { discs });
        }
        let value = self.analysis(line, ply)?.best.value;
        Some(if position.turn() == BLACK { value } else { -value })
    }

    /// From the end: those are quick, and what they leave in the engine's memory helps the others.
    fn game_questions(&self) -> impl Iterator<Item = Analyse> {
        let game = &self.lines[GAME];
        (0..=game.events().len()).rev().filter_map(|ply| question(game, ply))
    }

    fn next_question(&self) -> Option<Analyse> {
        let (line, ply) = (self.on_board(), self.on_board().ply());
        let around = [ply.saturating_sub(1), ply].into_iter().filter_map(|ply| question(line, ply));
        around.chain(self.game_questions()).find(|question| !self.analyses.contains_key(question))
    }

    fn show(&mut self, line: usize, ply: usize) {
        (self.retry, self.shown) = (None, line);
        if ply <= self.fork(&self.lines[line]) {
            self.shown = GAME;
        }
        self.lines[self.shown].go_to(ply);
    }

    /// Follows a line that has this move, or else lengthens or adds a variation.
    fn play(&mut self, square: Square) -> Result<(), Refusal> {
        let mut next = self.on_board().clone();
        next.play(square)?;
        let (ply, current) = (next.ply(), &self.lines[self.shown]);
        let mut candidates = std::iter::once(self.shown).chain(0..self.lines.len());
        let line =
            match candidates.find(|&line| self.lines[line].events().starts_with(next.events())) {
                Some(known) => known,
                None if self.shown != GAME && next.events().starts_with(current.events()) => {
                    self.lines[self.shown] = next;
                    self.shown
                }
                None => {
                    self.lines.push(next);
                    self.lines.len() - 1
                }
            };
        self.show(line, ply);
        Ok(())
    }

    fn follow_better(&mut self, moves: usize) -> Option<()> {
        let Judgement { ply, best_line, .. } = self.last_move()?;
        self.show(self.shown, ply);
        best_line.into_iter().try_for_each(|square| self.play(square)).ok()?;
        self.show(self.shown, ply + moves);
        Some(())
    }

    fn act(&mut self, action: Action) {
        if !matches!(action, Action::Answered(_)) {
            self.refusal = None;
        }
        match (action, &mut self.retry) {
            (Action::Show { line, ply }, _) => self.show(line, ply),
            (Action::Step(by), _) => {
                self.show(self.shown, self.on_board().ply().saturating_add_signed(by))
            }
            (Action::Play(_), Some(retry)) if retry.is_answered() => {}
            (Action::Play(square), Some(retry)) => self.refusal = retry.attempt.play(square).err(),
            (Action::Play(square), None) => self.refusal = self.play(square).err(),
            (Action::FollowBetter(moves), _) => {
                self.follow_better(moves);
            }
            (Action::Answered(analysis), _) => {
                self.analyses.extend(self.question.take().map(|question| (question, analysis)));
            }
            (Action::Retry { seat, from }, _) => {
                let mistake = self.mistakes(seat).into_iter().find(|mistake| mistake.ply >= from);
                self.show(GAME, mistake.as_ref().map_or(from, |mistake| mistake.ply));
                let attempt = self.lines[GAME].clone();
                self.retry = mistake.map(|mistake| Retry { mistake, attempt, revealed: false });
            }
            (Action::Reveal, Some(retry)) => {
                retry.attempt.go_to(retry.mistake.ply);
                retry.revealed = true;
            }
            (Action::Reveal, None) => {}
        }
        self.question = self.question.or_else(|| self.next_question());
    }
}

impl Retry {
    pub fn is_answered(&self) -> bool {
        self.attempt.ply() > self.mistake.ply
    }
}

impl Reducible for Study {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        next.act(action);
        next.into()
    }
}

fn question(line: &History<Position>, ply: usize) -> Option<Analyse> {
    let position = line.states().get(ply).filter(|position| !position.status().is_over())?;
    Some(Analyse(*position, line.events().get(ply).copied()))
}

#[cfg(test)]
mod tests {
    use reversi_engine::MoveValue;

    use super::*;

    fn study(moves: &str) -> Study {
        Study::new(History::replay(reversi::read(moves).unwrap().remove(0).record).unwrap())
    }

    fn play(study: &mut Study, moves: &str) {
        moves.split(' ').for_each(|name| study.act(Action::Play(name.parse().unwrap())));
    }

    fn lines(study: &Study) -> Vec<String> {
        study
            .lines
            .iter()
            .map(|line| line.events().iter().map(Square::to_string).collect())
            .collect()
    }

    /// Answers as an engine would for which the first legal move is 5 discs better than any other.
    fn analyse(study: &mut Study) {
        while let Some(Analyse(position, played)) = study.question() {
            let best = position.legal_moves().next().unwrap();
            let valued = |square| MoveValue {
                square,
                value: Value::Estimate { tenths: 50 * i16::from(square == best) },
            };
            let analysis =
                Analysis { best: valued(best), line: vec![best], played: played.map(valued) };
            study.act(Action::Answered(Some(analysis)));
        }
    }

    #[test]
    fn other_moves_make_variations_and_leave_the_game_alone() {
        let mut study = study("f5 d6 c3");
        study.act(Action::Step(-2));
        play(&mut study, "f6 e6");
        study.act(Action::Step(-2));
        assert_eq!(study.shown(), GAME);
        play(&mut study, "d6 c5");
        study.act(Action::Show { line: GAME, ply: 1 });
        play(&mut study, "f6 a1");
        assert_eq!(lines(&study), ["f5d6c3", "f5f6e6", "f5d6c5"]);
        assert_eq!((study.shown(), study.on_board().ply(), study.refusal.is_some()), (1, 2, true));
    }

    #[test]
    fn a_question_outlasts_stepping_and_the_board_is_asked_about_next() {
        let mut study = study("f5 d6 c3 d3");
        let asked = study.question();
        study.act(Action::Show { line: GAME, ply: 0 });
        assert_eq!(study.question(), asked);
        study.act(Action::Answered(None));
        assert_eq!(study.question(), Some(Analyse(Position::START, "f5".parse().ok())));
    }

    #[test]
    fn a_retry_visits_one_sides_mistakes_and_judges_the_answer() {
        let mut study = study("f5 d6 c3 d3 c4");
        analyse(&mut study);
        assert_eq!(study.value(&study.lines[GAME], 1), Some(Value::Estimate { tenths: -50 }));
        study.act(Action::Retry { seat: WHITE, from: 0 });
        play(&mut study, "f4 e3");
        analyse(&mut study);
        assert_eq!(
            study.last_move().map(|answer| (answer.ply, answer.grade())),
            Some((1, Grade::Best))
        );
        study.act(Action::Retry { seat: WHITE, from: 2 });
        assert_eq!((&study.retry, lines(&study).len()), (&None, 1));
    }
}
