//! The report of `backgammon analyse`.

use std::io::Write;

use anyhow::Result;
use backgammon::engine::{Effort, Evaluator, Losses, Performance, position_to_analyse};
use backgammon::notation::ReadMatch;
use backgammon::{Decision, Session};
use game::{PerSeat, Playable, Seat};

/// A smaller loss counts, but is not listed.
const LEAST_LISTED: f32 = 0.02;

/// Lists each match's errors and sums it up. The last line has the total losses of the whole file.
pub fn write(matches: &[ReadMatch], evaluator: &Evaluator, out: &mut impl Write) -> Result<()> {
    let mut totals = PerSeat::new(0.0, 0.0);
    for read in matches {
        let names = PerSeat::from_fn(|seat| match read.names[seat].as_str() {
            "" => PerSeat::new("White", "Black")[seat],
            name => name,
        });
        for (seat, performance) in list_errors(read, names, evaluator, out)?.iter() {
            let (overall, luck) = (performance.overall(), performance.luck);
            let [rating, checkers, cube] =
                [overall, performance.checkers, performance.cube].map(rating);
            let (name, decisions) = (names[seat], overall.decisions);
            writeln!(
                out,
                "{name}: PR {rating} in {decisions} decisions, checkers {checkers}, cube {cube}, luck {luck:+.3}"
            )?;
            totals[seat] += overall.total;
        }
    }
    Ok(writeln!(out, "{:.3} {:.3}", totals[Seat::First], totals[Seat::Second])?)
}

fn list_errors(
    read: &ReadMatch,
    names: PerSeat<&str>,
    evaluator: &Evaluator,
    out: &mut impl Write,
) -> Result<PerSeat<Performance>> {
    let mut performances = PerSeat::<Performance>::default();
    let (mut game, mut moves) = (0, 0);
    for (ply, (event, state)) in read.history.events().iter().zip(read.history.states()).enumerate()
    {
        if ply == 0 || state.is_between_games() {
            (game, moves) = (game + 1, 0);
        }
        let number = moves + 1;
        let is_rolled_only =
            read.history.states()[ply + 1].turn().is_some() && Session::is_roll(event);
        moves += u32::from(!is_rolled_only);
        let (Some(position), Some(seat)) = (position_to_analyse(state), state.maker(event)) else {
            continue;
        };
        let analysis = evaluator.analyse(&position, Effort::Full);
        let Some(assessment) = analysis.assess(state, event) else { continue };
        performances[seat].add(assessment);
        if assessment.loss >= LEAST_LISTED {
            let (name, loss) = (names[seat], assessment.loss);
            let dice = state.turn().map_or_else(String::new, |turn| format!("{}: ", turn.dice()));
            let [made, best] =
                [Session::decision(event), analysis.best(state)].map(|it| words(state, it));
            writeln!(
                out,
                "game {game}, move {number}, {name}: {dice}{made} loses {loss:.3}, best is {best}"
            )?;
        }
    }
    Ok(performances)
}

fn words(state: &Session, decision: Option<Decision>) -> String {
    match decision {
        Some(Decision::Play(play)) => {
            let turn = state.turn().and_then(|turn| turn.finished(&play).ok());
            turn.map(|turn| turn.to_string()).unwrap_or_default()
        }
        Some(Decision::Roll) => "no double".into(),
        Some(other) => format!("{other:?}").to_lowercase(),
        None => "beaver".into(),
    }
}

fn rating(losses: Losses) -> String {
    losses.rating().map_or("-".into(), |rating| format!("{rating:.1}"))
}
