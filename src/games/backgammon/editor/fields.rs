//! The editor's fields for the turn, the dice, the cube and the score.

use backgammon::{Dice, Format, Session, Stage, UncheckedPosition};
use game::Seat;
use yew::prelude::*;

use super::edits::{Edit, may_be_crawford};
use crate::games::backgammon::lengths;
use crate::table::TableGame;
use crate::ui::{choice, segments, switch};

const CUBE_VALUES: [u32; 7] = [1, 2, 4, 8, 16, 32, 64];

pub fn fields(position: &UncheckedPosition, onedit: &Callback<Edit>) -> Html {
    let (UncheckedPosition { mover, stage, stakes, .. }, sides) = (*position, Session::sides());
    let turns = Seat::BOTH.map(|seat| (seat, t!(side_to_move, side = sides[seat])));
    let rolls =
        Dice::all().map(|(dice, _)| (Stage::Move(dice), format!("{}-{}", dice.high(), dice.low())));
    let stages = [
        (Stage::Roll, t!(backgammon_not_rolled).into()),
        (Stage::Doubled, t!(backgammon_double_offered).into()),
    ];
    let stage = match stage {
        Stage::Move(dice) if dice.faces()[0] < dice.high() => Stage::Move(dice.swapped()),
        other => other,
    };
    let value = stakes.cube.value();
    let values = CUBE_VALUES.into_iter().chain((!CUBE_VALUES.contains(&value)).then_some(value));
    let owners = Seat::BOTH.map(|seat| (Some(seat), sides[seat].to_owned()));
    let owners = [(None, t!(backgammon_nobody).to_owned())].into_iter().chain(owners);
    let (length, rule) = match stakes.format {
        Format::Money { jacoby } => (None, Some((t!(jacoby_rule), jacoby))),
        Format::Match { length, crawford } => {
            (Some(length), may_be_crawford(&stakes).then(|| (t!(crawford_game), crawford)))
        }
    };
    let score = |seat: Seat| {
        let label = if seat == Seat::First {
            t!(backgammon_white_score)
        } else {
            t!(backgammon_black_score)
        };
        let points = (0..u32::from(length?)).map(|points| (points, points.to_string()));
        Some(choice(
            label,
            points,
            &stakes.score[seat],
            onedit.reform(move |it| Edit::SetScore(seat, it)),
        ))
    };
    html! {
        <div class="card stack position-fields">
            {segments(t!(side_to_move_label), turns, &mover, onedit.reform(Edit::SetMover))}
            <div class="fields">
                {choice(t!(dice), stages.into_iter().chain(rolls), &stage, onedit.reform(Edit::SetStage))}
                {choice(t!(backgammon_format), lengths(), &length, onedit.reform(Edit::SetLength))}
                {choice(t!(backgammon_cube), values.map(|it| (it, it.to_string())), &value, onedit.reform(Edit::SetCube))}
                {choice(t!(backgammon_cube_owner), owners, &stakes.cube.owner, onedit.reform(Edit::SetOwner))}
                {Seat::BOTH.into_iter().filter_map(score).collect::<Html>()}
            </div>
            {rule.map(|(label, is_on)| switch(label, is_on, onedit.reform(Edit::SetRule)))}
        </div>
    }
}
