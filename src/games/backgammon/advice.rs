//! The computer's hints.

use backgammon::engine::{Chances, CubeAdvice, Hint, RankedPlay};
use backgammon::{Decision, Play, Session, Stage, Turn};
use yew::prelude::*;

use crate::text::{self, Worded, sentences};

/// A hint as a page shows it.
pub struct ShownHint {
    /// The play whose row is chosen, to be drawn on the board.
    pub play: Option<Decision>,
    pub verdict: Option<String>,
    pub card: Option<Html>,
}

#[hook]
pub fn use_shown_hint(session: &Session, hint: Option<&Hint>) -> ShownHint {
    let (rank, onrank) = use_choice(session);
    let rank = rank.unwrap_or(0);
    ShownHint {
        play: hint.and_then(|hint| match hint {
            Hint::Plays(plays) => plays.get(rank).map(|ranked| Decision::Play(ranked.play.clone())),
            Hint::Cube(_) => None,
        }),
        verdict: hint.and_then(|hint| verdict(session, hint)),
        card: hint.map(|hint| hint_card(session, hint, rank, &onrank.reform(Some))),
    }
}

/// A row of some list, which stays chosen only while the game stands at `session`.
#[hook]
fn use_choice(session: &Session) -> (Option<usize>, Callback<Option<usize>>) {
    let chosen = use_state(|| None::<(Session, usize)>);
    let current = chosen.as_ref().filter(|(at, _)| at == session).map(|&(_, row)| row);
    let session = session.clone();
    (
        current,
        Callback::from(move |row: Option<usize>| chosen.set(row.map(|row| (session.clone(), row)))),
    )
}

/// The hint with its reason, or its value if no simple reason holds.
fn verdict(session: &Session, hint: &Hint) -> Option<String> {
    Some(match hint {
        Hint::Plays(plays) => {
            let RankedPlay { play, chances, .. } = plays.first()?;
            let turn = session.turn()?.finished(play).ok()?;
            let value = || t!(backgammon_hint_value, percent = percent(chances.win));
            let reason = backgammon::merit(session.board(), turn.board())
                .map_or_else(value, |it| it.words());
            sentences([Some(t!(try_move, choice = turn)), Some(reason)])
        }
        Hint::Cube(advice) => {
            let doubled = session.stage() == Stage::Doubled;
            let chances = if doubled { advice.chances.flipped() } else { advice.chances };
            let value = t!(backgammon_cube_value, percent = percent(chances.win));
            sentences([Some(cube_verdict(advice, doubled).into()), Some(value)])
        }
    })
}

fn cube_verdict(advice: &CubeAdvice, doubled: bool) -> &'static str {
    match (doubled, advice.should_double(), advice.should_take()) {
        (true, _, true) => t!(take_the_double),
        (true, _, false) => t!(drop_the_double),
        _ if advice.double_taken.is_none() => t!(backgammon_hint_no_cube),
        (false, true, true) => t!(backgammon_hint_double_take),
        (false, true, false) => t!(backgammon_hint_double_drop),
        (false, false, true) => t!(backgammon_hint_no_double),
        (false, false, false) => t!(backgammon_hint_too_good),
    }
}

/// The figures behind a hint. Of its plays, the one at `shown` is drawn on the board.
fn hint_card(session: &Session, hint: &Hint, shown: usize, onshow: &Callback<usize>) -> Html {
    let row = |(rank, &RankedPlay { ref play, chances, equity }): (usize, &RankedPlay)| {
        let (turn, Chances { win, win_gammon, .. }) =
            (session.turn()?.finished(play).ok()?, chances);
        Some(PlayRow { rank, turn, win, win_gammon, equity })
    };
    let table = match hint {
        Hint::Plays(plays) => {
            let rows: Vec<_> = plays.iter().enumerate().filter_map(row).collect();
            plays_table(&rows, shown, None, &onshow.reform(|row: PlayRow| row.rank))
        }
        Hint::Cube(advice) => cube_table(advice, session.stage() == Stage::Doubled, None),
    };
    html! { <section class="card counsel" aria-label={t!(hint)}>{table}</section> }
}

#[derive(Clone)]
pub struct PlayRow {
    /// From 0 for the best.
    pub rank: usize,
    pub turn: Turn,
    pub win: f32,
    pub win_gammon: f32,
    pub equity: f32,
}

/// `shown` and `made` are ranks. The best play has its equity, and each other what it loses.
pub fn plays_table(
    rows: &[PlayRow],
    shown: usize,
    made: Option<usize>,
    onshow: &Callback<PlayRow>,
) -> Html {
    let best = rows.first().map_or(0.0, |row| row.equity);
    let row = |row: &PlayRow| {
        let (is_made, chosen) = (made == Some(row.rank), row.clone());
        let onclick = onshow.reform(move |_| chosen.clone());
        let equity = if row.rank == 0 {
            format!("{best:+.3}")
        } else {
            format!("(-{:.3})", (best - row.equity).max(0.0))
        };
        html! {
            <tr key={row.rank} class={classes!(is_made.then_some("made"))}>
                <td>
                    <button type="button" aria-pressed={(row.rank == shown).to_string()} {onclick}>
                        {row.turn.to_string()}
                        if is_made { {" "}<small>{t!(backgammon_played_at_rank, rank = row.rank + 1)}</small> }
                    </button>
                </td>
                <td>{percent(row.win)}</td>
                <td>{percent(row.win_gammon)}</td>
                <td>{equity}</td>
            </tr>
        }
    };
    html! {
        <table>
            <thead><tr>for title in [t!(backgammon_play_column), t!(backgammon_wins_column), t!(gammons), t!(equity)] { <th scope="col">{title}</th> }</tr></thead>
            <tbody>{for rows.iter().map(row)}</tbody>
        </table>
    }
}

/// All as the player who must decide sees it. `made` is what that player did.
pub fn cube_table(advice: &CubeAdvice, doubled: bool, made: Option<&Decision>) -> Html {
    let (taken, takes) = (advice.double_taken, advice.should_take());
    let (Chances { win, win_gammon, lose_gammon, .. }, best, choices) = if doubled {
        let choices = vec![
            (t!(take), taken.map(|taken| -taken), Some(Decision::Take)),
            (t!(drop), Some(-1.0), Some(Decision::Drop)),
        ];
        (advice.chances.flipped(), if takes { Decision::Take } else { Decision::Drop }, choices)
    } else {
        // A double is worth what the right answer to it leaves.
        let choices = vec![
            (t!(no_double), Some(advice.no_double), Some(Decision::Roll)),
            (t!(double_taken), taken, takes.then_some(Decision::Double)),
            (t!(double_dropped), taken.and(Some(1.0)), (!takes).then_some(Decision::Double)),
        ];
        (
            advice.chances,
            if advice.should_double() { Decision::Double } else { Decision::Roll },
            choices,
        )
    };
    let choice = |(name, equity, decision): (&str, Option<f32>, Option<Decision>)| {
        let (is_best, is_made) =
            (decision.as_ref() == Some(&best), made.is_some() && decision.as_ref() == made);
        let notes =
            [is_best.then(|| t!(backgammon_best_row)), is_made.then(|| t!(backgammon_played_row))];
        let notes =
            text::list(notes.into_iter().flatten().filter(|_| taken.is_some()).map(String::from));
        Some(html! {
            <tr class={classes!(is_best.then_some("best"))}>
                <th scope="row">{name}{" "}<small>{notes}</small></th>
                <td>{format!("{:+.3}", equity?)}</td>
            </tr>
        })
    };
    let chances = [
        (t!(backgammon_wins_column), win),
        (t!(wins_a_gammon), win_gammon),
        (t!(loses_a_gammon), lose_gammon),
    ];
    html! {
        <table>
            <caption>{cube_verdict(advice, doubled)}</caption>
            <tbody>{for choices.into_iter().filter_map(choice)}</tbody>
            <tbody>for (name, chance) in chances { <tr><th scope="row">{name}</th><td>{percent(chance)}</td></tr> }</tbody>
        </table>
    }
}

pub fn written(session: &Session, play: &Play) -> String {
    let turn = session.turn().and_then(|turn| turn.finished(play).ok());
    turn.map(|turn| turn.to_string()).unwrap_or_default()
}

fn percent(chance: f32) -> String {
    format!("{:.1}%", 100.0 * chance)
}
