//! Backgammon's refusals, levels and reasons in words.

use backgammon::engine::Level;
use backgammon::notation::{Fault, InvalidId, Place, ReadError, Remark};
use backgammon::{
    Flaw, IllegalMove, InvalidBoard, InvalidDice, InvalidPosition, InvalidSetup, MAX_LENGTH,
    MAX_SCORE, Merit, Refusal,
};

use crate::text::{Worded, case};

impl Worded for Merit {
    fn words(&self) -> String {
        match self {
            Self::Hits(checkers) => t!(backgammon_hits, checkers),
            Self::MakesPoint(point) => t!(backgammon_makes_point, point),
            Self::BearsOff(checkers) => t!(backgammon_bears_off, checkers),
            Self::BreaksContact => t!(backgammon_breaks_contact).into(),
            Self::LeavesNoShot => t!(backgammon_leaves_no_shot).into(),
        }
    }
}

impl Worded for Flaw {
    fn words(&self) -> String {
        match self {
            Self::MissesHit => t!(backgammon_misses_hit).into(),
            Self::MissesPoint(point) => t!(backgammon_misses_point, point),
            Self::LeavesShots { played, better } => t!(backgammon_leaves_shots, played, better),
            Self::GivesUpPoint(point) => t!(backgammon_gives_up_point, point),
            Self::BearsOffFewer => t!(backgammon_bears_off_fewer).into(),
        }
    }
}

impl Worded for InvalidDice {
    fn words(&self) -> String {
        t!(backgammon_bad_dice).into()
    }
}

impl Worded for Level {
    fn words(&self) -> String {
        t!(backgammon_level, level = case(self))
    }
}

impl Worded for Refusal {
    fn words(&self) -> String {
        match self {
            Self::MatchOver => t!(backgammon_match_over).into(),
            Self::NotYourTurn => t!(not_your_turn).into(),
            Self::RollFirst => t!(backgammon_roll_first).into(),
            Self::AlreadyRolled => t!(backgammon_already_rolled).into(),
            Self::AnswerDouble => t!(backgammon_answer_double).into(),
            Self::AnswerResignation => t!(backgammon_answer_resignation).into(),
            Self::OpeningDouble => t!(backgammon_opening_double).into(),
            Self::NotYourCube => t!(backgammon_not_your_cube).into(),
            Self::Crawford => t!(backgammon_crawford).into(),
            Self::DeadCube => t!(backgammon_dead_cube).into(),
            Self::CubeLimit => t!(backgammon_cube_limit).into(),
            Self::Move(cause) => cause.words(),
        }
    }
}

impl Worded for IllegalMove {
    fn words(&self) -> String {
        match self {
            Self::NoChecker => t!(backgammon_no_checker).into(),
            Self::EnterFirst => t!(backgammon_enter_first).into(),
            Self::Backwards => t!(backgammon_backwards).into(),
            Self::Held(point) => t!(backgammon_held, point),
            Self::NotAllHome => t!(backgammon_not_all_home).into(),
            Self::NoDieFits => t!(backgammon_no_die_fits).into(),
            Self::NotHighest => t!(backgammon_not_highest).into(),
            Self::BothDice => t!(backgammon_both_dice).into(),
            Self::LargerDie => t!(backgammon_larger_die).into(),
            Self::NothingLeft => t!(backgammon_nothing_left).into(),
            Self::Unfinished(play) => t!(backgammon_unfinished, play),
        }
    }
}

impl Worded for InvalidId {
    fn words(&self) -> String {
        match self {
            Self::Unknown => t!(backgammon_id_unknown).into(),
            Self::Fields(count) => t!(backgammon_id_fields, count),
            Self::BoardLength(length) => t!(backgammon_id_board_length, length),
            Self::Letter(letter) => t!(backgammon_id_letter, letter),
            Self::WrongBar => t!(backgammon_id_wrong_bar).into(),
            Self::Field(field) => t!(backgammon_id_field, field),
            Self::Beaver => t!(backgammon_id_beaver).into(),
            Self::PositionId => t!(backgammon_id_position_id).into(),
            Self::MatchId => t!(backgammon_id_match_id).into(),
            Self::Overfull => t!(backgammon_id_overfull).into(),
            Self::OgidField(number) => t!(backgammon_id_ogid_field, number),
            Self::Dice(cause) => cause.words(),
            Self::Board(cause) => cause.words(),
            Self::Setup(cause) => cause.words(),
        }
    }
}

impl Worded for InvalidBoard {
    fn words(&self) -> String {
        match self {
            Self::TooMany(count) => t!(backgammon_board_too_many, count),
            Self::Shared(point) => t!(backgammon_board_shared, point),
            Self::Deadlock => t!(backgammon_board_deadlock).into(),
        }
    }
}

impl Worded for InvalidSetup {
    fn words(&self) -> String {
        match self {
            Self::Length(length) => t!(backgammon_setup_length, limit = MAX_LENGTH, length),
            Self::MatchOver => t!(backgammon_setup_match_over).into(),
            Self::Score => t!(backgammon_setup_score, limit = MAX_SCORE),
            Self::GameOver => t!(backgammon_setup_game_over).into(),
            Self::CubeValue => t!(backgammon_setup_cube_value).into(),
            Self::CubeOwner => t!(backgammon_setup_cube_owner).into(),
            Self::Crawford => t!(backgammon_setup_crawford).into(),
            Self::Double => t!(backgammon_setup_double).into(),
        }
    }
}

impl Worded for InvalidPosition {
    fn words(&self) -> String {
        match self {
            Self::Board(cause) => cause.words(),
            Self::Setup(cause) => cause.words(),
        }
    }
}

impl Worded for ReadError {
    fn words(&self) -> String {
        let cause = self.fault.words();
        match &self.place {
            Some(Place { game, turn: Some((turn, text)) }) => {
                t!(backgammon_fault_at_turn, game, turn, text, cause)
            }
            Some(Place { game, turn: None }) => t!(backgammon_fault_in_game, game, cause),
            None => cause,
        }
    }
}

impl Worded for Fault {
    fn words(&self) -> String {
        match self {
            Self::NoMatch => t!(backgammon_nothing_found).into(),
            Self::XgFile => t!(backgammon_xg_file).into(),
            Self::TooManyGames(limit) => t!(backgammon_too_many_games, limit),
            Self::OtherGame(name) => t!(backgammon_other_game, name),
            Self::Unclosed => t!(backgammon_sgf_unclosed).into(),
            Self::Unreadable => t!(backgammon_unreadable).into(),
            Self::OutOfTurn => t!(backgammon_out_of_turn).into(),
            Self::GameOver => t!(backgammon_game_over).into(),
            Self::Raccoon => t!(backgammon_raccoon).into(),
            Self::UnknownWinner => t!(backgammon_unknown_winner).into(),
            Self::SetPosition => t!(backgammon_set_position).into(),
            Self::Rules(cause) => cause.words(),
            Self::Position(cause) => cause.words(),
        }
    }
}

impl Worded for Remark {
    fn words(&self) -> String {
        match self {
            Self::NoLength => t!(backgammon_no_length).into(),
            Self::Jacoby => t!(backgammon_jacoby_found).into(),
            Self::NoCrawford => t!(backgammon_no_crawford).into(),
            Self::PassedOver { first, count } => t!(backgammon_passed_over, first, count),
            Self::Unrecorded { game, turn } => t!(backgammon_unrecorded, game, turn),
            Self::NoResult(game) => t!(backgammon_no_result, game),
            Self::ResultFromScore(game) => t!(backgammon_result_from_score, game),
            Self::OtherPoints { game, written, counted } => {
                t!(backgammon_other_points, game, written, counted)
            }
            Self::NewPart(game) => t!(backgammon_new_part, game),
            Self::SetPosition(game) => t!(backgammon_part_from_position, game),
            Self::LongSession(game) => t!(backgammon_long_session, game),
        }
    }
}
