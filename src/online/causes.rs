//! The server's refusals in words.

use protocol::{
    Cause, ChatText, Clock, InvalidTerms, InvalidText, MAX_CONTACTS, MAX_MATCH_LENGTH,
    MAX_OPEN_GAMES, MAX_OWNED, MAX_PUBLISHED, Name, Password, RecoveryCode, Refusal, price,
};

use crate::text::{Worded, case};

/// Only a broken program, or a later server, gets a refusal that has no cause to word.
impl Worded for Refusal {
    fn words(&self) -> String {
        let cause = self.cause.filter(|&cause| cause != Cause::Unknown);
        cause.map_or_else(|| self.text.clone(), |cause| cause.words())
    }
}

impl Worded for Cause {
    fn words(&self) -> String {
        match self {
            Self::NoSuchGame => t!(server_no_such_game).into(),
            Self::OnlyWatching => t!(server_only_watching).into(),
            Self::OpponentNotJoined => t!(server_opponent_not_joined).into(),
            Self::GameOver => t!(server_game_over).into(),
            Self::GameMovedOn => t!(server_game_moved_on).into(),
            Self::GameTooLong => t!(server_game_too_long).into(),
            Self::OtherGame => t!(server_other_game).into(),
            Self::NothingToTakeBack => t!(server_nothing_to_take_back).into(),
            Self::OfferGone => t!(server_offer_gone).into(),
            Self::AskedAlready => t!(server_asked_already).into(),
            Self::RematchTooEarly => t!(server_rematch_too_early).into(),
            Self::RematchBegun => t!(server_rematch_begun).into(),
            Self::GameBegun => t!(server_game_begun).into(),
            Self::DrawTooEarly => t!(server_draw_too_early).into(),
            Self::OpponentNotHere => t!(server_opponent_not_here).into(),
            Self::OpponentBusy => t!(server_opponent_busy).into(),
            Self::TooManyOffers => t!(server_too_many_offers, limit = MAX_OPEN_GAMES),
            Self::NewerGame => t!(page_outdated).into(),
            Self::TooManyGames => t!(server_too_many_games, limit = MAX_OPEN_GAMES),
            Self::Rules(cause) => cause.words(),
            Self::Terms(cause) => cause.words(),
            Self::NoSuchPlayer => t!(server_no_such_player).into(),
            Self::ChallengingYourself => t!(server_challenging_yourself).into(),
            Self::NotOnline => t!(server_not_online).into(),
            Self::CannotChallenge => t!(server_cannot_challenge).into(),
            Self::TooManyChallenges => t!(server_too_many_challenges).into(),
            Self::ChallengeGone => t!(server_challenge_gone).into(),
            Self::ThatIsYou => t!(server_that_is_you).into(),
            Self::TooManyContacts => t!(server_too_many_contacts, limit = MAX_CONTACTS),
            Self::Muted => t!(server_muted).into(),
            Self::OnlyPlayersChat => t!(server_only_players_chat).into(),
            Self::OnlyAdministrators => t!(server_only_administrators).into(),
            Self::TooFewPoints { power, points } => {
                t!(server_too_few_points, power = case(power), price = price(*power), points)
            }
            Self::TooManyPowerUps => t!(server_too_many_power_ups, limit = MAX_OWNED),
            Self::AccountKeepsName => t!(server_account_keeps_name).into(),
            Self::NameTaken => t!(server_name_taken).into(),
            Self::EmailTaken => t!(server_email_taken).into(),
            Self::LogOutFirst => t!(server_log_out_first).into(),
            Self::LogInFirst => t!(server_log_in_first).into(),
            Self::WrongEmailOrPassword => t!(server_wrong_email_or_password).into(),
            Self::WrongPassword => t!(server_wrong_password).into(),
            Self::WrongEmailOrCode => t!(server_wrong_email_or_code).into(),
            Self::NoSuchLevel => t!(server_no_such_level).into(),
            Self::Unsolved(cause) => t!(server_unsolved, cause = cause.words()),
            Self::LevelUnnamed => t!(server_level_unnamed).into(),
            Self::LevelBuiltIn => t!(server_level_built_in).into(),
            Self::LevelUnsolvable => t!(server_level_unsolvable).into(),
            Self::LevelTooOpen => t!(server_level_too_open).into(),
            Self::LevelPublished => t!(server_level_published).into(),
            Self::TooManyLevels => t!(server_too_many_levels, limit = MAX_PUBLISHED),
            Self::ForeignOrigin => t!(server_foreign_origin).into(),
            Self::TooManyConnections => t!(server_too_many_connections).into(),
            Self::TooManyTabs => t!(server_too_many_tabs).into(),
            Self::ConnectingTooOften => t!(server_connecting_too_often).into(),
            Self::TooManyGuests => t!(server_too_many_guests).into(),
            Self::TooManyRequests => t!(server_too_many_requests).into(),
            Self::SendingTooFast => t!(server_sending_too_fast).into(),
            Self::WritingTooFast => t!(server_writing_too_fast).into(),
            Self::TooOften => t!(server_too_often).into(),
            Self::TooManyForms => t!(server_too_many_forms).into(),
            Self::TooManyGuesses => t!(server_too_many_guesses).into(),
            Self::Busy => t!(server_busy).into(),
            Self::DatabaseUnavailable => t!(server_database_unavailable).into(),
            Self::Unknown => t!(server_unknown).into(),
        }
    }
}

impl Worded for InvalidTerms {
    fn words(&self) -> String {
        match self {
            Self::Board(cause) => cause.words(),
            Self::MatchLength => t!(terms_match_length, limit = MAX_MATCH_LENGTH),
            Self::Clock => t!(
                terms_clock,
                seconds = Clock::MIN_SECONDS,
                hours = Clock::MAX_SECONDS / 3600,
                days = Clock::MAX_DAYS
            ),
            Self::Uneven => t!(terms_uneven).into(),
            Self::Unknown => t!(terms_unknown).into(),
        }
    }
}

impl Worded for InvalidText {
    fn words(&self) -> String {
        match self {
            Self::NoName => t!(typed_no_name).into(),
            Self::LongName => t!(typed_long_name, limit = Name::MAX_LENGTH),
            Self::Email => t!(typed_email).into(),
            Self::Password => {
                t!(typed_password, least = Password::MIN_LENGTH, most = Password::MAX_LENGTH)
            }
            Self::ChatLength => t!(typed_chat_length, limit = ChatText::MAX_LENGTH),
            Self::RecoveryCode => t!(typed_recovery_code, length = RecoveryCode::LENGTH),
            Self::Control => t!(typed_control).into(),
        }
    }
}
