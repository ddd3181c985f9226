use std::rc::Rc;

use game::{Data, History, PerSeat, Seat};
use worker::Job;
use yew::Html;

use crate::table::{Scene, SceneProps, TableGame};

/// What the review must know of a game: the value of each decision, and the words for it.
pub trait ReviewGame: TableGame<Visible = Rc<History<Self>>> {
    /// What the engine says of a state: the value of every decision in it.
    type Analysis: Data;
    type Analyse: Job<Answer = Option<Self::Analysis>>;

    /// Tells stored analyses from those of another engine. Raise it when the values change.
    const ENGINE_VERSION: u32;

    /// A text that only this state has, or None if there is nothing to decide in it.
    fn analysis_key(&self) -> Option<String>;

    /// The job that searches on from where it was, for about `millis` or until it reaches `aim`.
    fn analyse(&self, aim: Stage, millis: u32) -> Self::Analyse;

    /// How far the search has got, and within that stage a number that grows as it goes on.
    fn progress(analysis: &Self::Analysis) -> (Stage, u32);

    /// How the first seat stands. A finished game needs no analysis for it.
    fn lead(&self, analysis: Option<&Self::Analysis>) -> Option<Lead>;

    /// None if `event` is no decision to judge.
    fn judge(&self, event: &Self::Event, analysis: &Self::Analysis) -> Option<Verdict>;

    /// What is wrong with `event`, if there is a simple reason.
    fn flaw(&self, event: &Self::Event, analysis: &Self::Analysis) -> Option<String>;

    /// The best decision, and the play that follows it.
    fn best_line(analysis: &Self::Analysis) -> &[Self::Event];

    fn move_name(&self, event: &Self::Event) -> String;

    /// A verdict's loss with its unit, as in "about 4.2 discs".
    fn loss_words(verdict: &Verdict) -> String;

    /// Its [scene](TableGame::scene), with any values on the board.
    fn valued_scene(props: &SceneProps<Self>, analysis: Option<&Self::Analysis>) -> Scene;

    /// Whose the values on the board are, and how deep the search has got, or at the end how
    /// the lead is counted.
    fn values_note(&self, analysis: Option<&Self::Analysis>) -> Option<String>;

    /// What the game adds to the menu, given all of the line on the board.
    fn review_menu(line: &History<Self>, names: &PerSeat<String>) -> Html;

    /// What can be done from the cursor of `line`, by a person who has this seat if any.
    fn review_tools(line: &History<Self>, person: Option<Seat>) -> Html;

    /// Hears of the states in which the person at this screen gave a certain win away.
    fn remember_missed_wins(_states: Vec<Self>) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Rough,
    /// Deep enough to judge a decision by.
    Verdict,
    /// No search would change it.
    Final,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lead {
    /// In the graph: from -1 at the bottom, where the second seat leads, to 1.
    pub height: f64,
    pub text: String,
    pub is_exact: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    /// As good as the best for all that is known, or so nearly that a retry takes it.
    Good,
    Inaccurate,
    Mistake,
    Blunder,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub grade: Grade,
    /// Against the best decision, in the game's own unit.
    pub loss: f64,
    pub is_exact: bool,
    /// Its maker stood level or better, and now stands worse.
    pub loses_the_game: bool,
    /// Its maker had a certain win, and has none now.
    pub misses_a_win: bool,
}

impl Verdict {
    /// An estimate has a decimal, and an exact loss has none.
    pub fn loss_text(&self) -> String {
        format!("{:.*}", usize::from(!self.is_exact), self.loss)
    }
}
