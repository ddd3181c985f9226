//! What a decision lost, and how well a player played.

use std::ops::Add;

use super::{Analysis, Choices, CubeAdvice};
use crate::{Decision, Event, Exception, Session, Stage};

/// Choices that are nearer than this are all the same.
const NO_DIFFERENCE: f32 = 0.001;
/// Not doubling is obvious if a double would lose more than this.
const OBVIOUS_GAP: f32 = 0.2;
/// The performance rating is this many times the mean loss, by eXtreme Gammon's convention.
const RATING_SCALE: f32 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Checkers,
    /// A roll is the decision not to double.
    Cube,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Assessment {
    pub subject: Subject,
    /// In equity, against the best decision.
    pub loss: f32,
    /// Whether there was anything to decide: it was neither forced nor obvious.
    pub is_counted: bool,
    /// In equity. Only a roll has any.
    pub luck: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Losses {
    pub total: f32,
    pub decisions: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Performance {
    pub checkers: Losses,
    pub cube: Losses,
    pub luck: f32,
}

impl Analysis {
    /// For `event` in the `session` that was analysed. None for what is not judged: resigning, and
    /// the doubles that these rules do not allow.
    pub fn assess(&self, session: &Session, event: &Event) -> Option<Assessment> {
        let cube = |loss: f32, is_close: bool| Assessment {
            subject: Subject::Cube,
            loss: loss.max(0.0),
            is_counted: is_close || loss >= NO_DIFFERENCE,
            luck: 0.0,
        };
        let answer = |taken: f32, given: f32| cube(given - taken.min(1.0), true);
        Some(match (&self.choices, event) {
            (Choices::Plays(plays), Event::Play(play)) => {
                let made = &plays[self.rank_of(session.turn()?.finished(play).ok()?.board())?];
                let (best, worst) = (plays.first()?.equity, plays.last()?.equity);
                let (loss, is_counted) =
                    ((best - made.equity).max(0.0), best - worst >= NO_DIFFERENCE);
                Assessment { subject: Subject::Checkers, loss, is_counted, luck: 0.0 }
            }
            (Choices::Cube(advice), &Event::Roll(dice)) => {
                let rolled = cube(advice.gain().unwrap_or(0.0), advice.is_close());
                Assessment { luck: self.luck_of(dice), ..rolled }
            }
            (Choices::None, &Event::Roll(dice)) => {
                Assessment { luck: self.luck_of(dice), ..cube(0.0, false) }
            }
            (Choices::Cube(advice), Event::Double) => cube(-advice.gain()?, true),
            (&Choices::Cube(CubeAdvice { double_taken: Some(taken), .. }), _) => match event {
                Event::Take => answer(taken, taken),
                Event::Drop => answer(taken, 1.0),
                Event::Exception(Exception::Beaver) => answer(taken, 2.0 * taken),
                _ => return None,
            },
            _ => return None,
        })
    }

    /// In the `session` that was analysed.
    pub fn best(&self, session: &Session) -> Option<Decision> {
        Some(match (&self.choices, session.stage()) {
            (Choices::Plays(plays), _) => Decision::Play(plays.first()?.turn(session)?.play()),
            (Choices::Cube(advice), Stage::Doubled) if advice.should_take() => Decision::Take,
            (Choices::Cube(_), Stage::Doubled) => Decision::Drop,
            (Choices::Cube(advice), _) if advice.should_double() => Decision::Double,
            (Choices::Cube(_) | Choices::None, _) => Decision::Roll,
        })
    }
}

impl CubeAdvice {
    fn is_close(&self) -> bool {
        self.gain().is_some_and(|gain| gain > -OBVIOUS_GAP && gain.abs() >= NO_DIFFERENCE)
            && self.no_double > OBVIOUS_GAP / 2.0 - 1.0
    }
}

impl Losses {
    /// The performance rating, or PR: 0 is faultless. None without a decision.
    pub fn rating(self) -> Option<f32> {
        (self.decisions > 0).then(|| RATING_SCALE * self.total / self.decisions as f32)
    }
}

impl Add for Losses {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { total: self.total + other.total, decisions: self.decisions + other.decisions }
    }
}

impl FromIterator<Assessment> for Performance {
    fn from_iter<I: IntoIterator<Item = Assessment>>(assessments: I) -> Self {
        let mut performance = Self::default();
        assessments.into_iter().for_each(|assessment| performance.add(assessment));
        performance
    }
}

impl Performance {
    pub fn overall(&self) -> Losses {
        self.checkers + self.cube
    }

    pub fn add(&mut self, Assessment { subject, loss, is_counted, luck }: Assessment) {
        let losses = if subject == Subject::Cube { &mut self.cube } else { &mut self.checkers };
        *losses = *losses + Losses { total: loss, decisions: is_counted.into() };
        self.luck += luck;
    }
}

#[cfg(test)]
mod tests {
    use game::Game;

    use super::*;
    use crate::engine::{Effort, position, position_to_analyse, shipped};
    use crate::{Dice, Play, Setup};

    fn assessed(session: &Session, event: Event) -> Assessment {
        let analysis = shipped().analyse(&position_to_analyse(session).unwrap(), Effort::Full);
        analysis.assess(session, &event).unwrap()
    }

    fn roll(dice: &str) -> Event {
        Event::Roll(dice.parse().unwrap())
    }

    #[test]
    fn every_legal_play_has_a_loss_in_whatever_order_it_is_made() {
        let session = position("XGID=-b----E-C---eE---c-e----B-:0:0:1:11:0:0:0:0:10");
        let analysis = shipped().analyse(&position_to_analyse(&session).unwrap(), Effort::Full);
        let loss = |play| analysis.assess(&session, &Event::Play(play)).unwrap().loss;
        let losses: Vec<_> =
            analysis.plays().iter().map(|it| loss(it.turn(&session).unwrap().play())).collect();
        assert_eq!(losses.len(), session.board().plays(Dice::new(1, 1).unwrap()).len());
        assert!(losses.is_sorted() && losses[losses.len() - 1] > 0.3, "{losses:?}");
        assert_eq!(loss(Play(vec![(6, 5), (8, 7), (6, 5), (8, 7)])), 0.0);
    }

    #[test]
    fn a_last_roll_has_its_exact_cube_losses_and_luck() {
        // 19 of 36 rolls win, so the game is worth 2/36 undoubled and 4/36 doubled.
        let session = position("XGID=--A--A------------------a-:0:0:1:00:0:0:0:0:10");
        let doubled = session.after(&Event::Double).unwrap();
        let (missed, unlucky) = (assessed(&session, roll("66")), assessed(&session, roll("12")));
        let found = [
            missed.loss,
            missed.luck,
            unlucky.luck,
            assessed(&session, Event::Double).loss,
            assessed(&doubled, Event::Take).loss,
            assessed(&doubled, Event::Drop).loss,
            assessed(&doubled, Event::Exception(Exception::Beaver)).loss,
        ];
        assert_eq!(
            found.map(|it| (36_000.0 * it).round() / 1000.0),
            [2., 34., -38., 0., 0., 32., 4.]
        );
    }

    #[test]
    fn what_is_forced_or_obvious_is_no_decision() {
        let forced = position("XGID=-B----------------------b-:0:0:1:21:0:0:0:0:10");
        let hopeless = position("XGID=--------------------O---b-:0:0:1:00:0:0:0:0:10");
        let crawford = position("XGID=--A--A------------------a-:0:0:1:00:0:4:1:5:10");
        let mut performance = Performance::default();
        performance.add(assessed(&forced, Event::Play(Play(vec![(1, 0), (1, 0)]))));
        performance.add(assessed(&hopeless, roll("21")));
        performance.add(assessed(&crawford, roll("21")));
        assert_eq!(performance.overall().rating(), None);
        performance.add(Assessment {
            subject: Subject::Cube,
            loss: 0.01,
            is_counted: true,
            luck: 0.0,
        });
        assert_eq!((performance.cube.rating(), performance.checkers.rating()), (Some(5.0), None));
    }

    #[test]
    fn an_opening_roll_is_lucky_for_whoever_starts_with_it() {
        let session = Session::start(&Setup::match_to(7).unwrap());
        let [first, second] = ["31", "13"].map(|dice| assessed(&session, roll(dice)).luck);
        assert!(first > 0.15 && (first - second).abs() < 1e-3, "{first} {second}");
    }
}
