//! The computer's opinion: hints during a game, and the largest mistakes after it.

use backgammon::engine::{Chances, CubeAdvice, Hint, Mistake, RankedPlay};
use backgammon::{Decision, Play, Session, Stage};
use yew::prelude::*;

use super::Commentary;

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
pub fn use_choice(session: &Session) -> (Option<usize>, Callback<Option<usize>>) {
    let chosen = use_state(|| None::<(Session, usize)>);
    let current = chosen.as_ref().filter(|(at, _)| at == session).map(|&(_, row)| row);
    let session = session.clone();
    (
        current,
        Callback::from(move |row: Option<usize>| chosen.set(row.map(|row| (session.clone(), row)))),
    )
}

/// The hint in one sentence.
fn verdict(session: &Session, hint: &Hint) -> Option<String> {
    Some(match hint {
        Hint::Plays(plays) => format!("Try {}.", written(session, &plays.first()?.play)),
        Hint::Cube(advice) => cube_verdict(advice, session.stage() == Stage::Doubled).into(),
    })
}

fn cube_verdict(advice: &CubeAdvice, doubled: bool) -> &'static str {
    match (doubled, advice.should_double(), advice.should_take()) {
        (true, _, true) => "Take the double.",
        (true, _, false) => "Drop the double.",
        _ if advice.double_taken.is_none() => "Roll: you may not double.",
        (false, true, true) => "Double. Your opponent should take.",
        (false, true, false) => "Double. Your opponent should drop.",
        (false, false, true) => "Do not double yet: roll.",
        (false, false, false) => "Too good to double: play on for the gammon.",
    }
}

/// The figures behind a hint. Of its plays, the one at `shown` is drawn on the board.
fn hint_card(session: &Session, hint: &Hint, shown: usize, onshow: &Callback<usize>) -> Html {
    let row = |(rank, RankedPlay { play, chances, equity }): (usize, &RankedPlay)| {
        html! {
            <tr>
                <td>{toggle(written(session, play).into(), rank == shown, onshow.reform(move |()| rank))}</td>
                <td>{percent(chances.win)}</td>
                <td>{percent(chances.win_gammon)}</td>
                <td>{format!("{equity:+.3}")}</td>
            </tr>
        }
    };
    html! {
        <section class="card counsel" aria-label="Hint">
            {match hint {
                Hint::Plays(plays) => html! {
                    <table>
                        <tr>for title in ["Play", "Wins", "Gammons", "Equity"] { <th scope="col">{title}</th> }</tr>
                        {for plays.iter().enumerate().map(row)}
                    </table>
                },
                Hint::Cube(advice) => cube_table(advice, session.stage() == Stage::Doubled),
            }}
        </section>
    }
}

/// All as the player who must decide sees it.
fn cube_table(advice: &CubeAdvice, doubled: bool) -> Html {
    let taken = advice.double_taken;
    let (Chances { win, win_gammon, lose_gammon, .. }, equities) = if doubled {
        (advice.chances.flipped(), vec![("Take", taken.map(|taken| -taken)), ("Drop", Some(-1.0))])
    } else {
        let rolled = ("No double", Some(advice.no_double));
        (
            advice.chances,
            vec![rolled, ("Double, taken", taken), ("Double, dropped", taken.and(Some(1.0)))],
        )
    };
    let chances = [("Wins", win), ("Wins a gammon", win_gammon), ("Loses a gammon", lose_gammon)];
    let chances = chances.into_iter().map(|(name, chance)| (name, percent(chance)));
    let equities =
        equities.into_iter().filter_map(|(name, equity)| Some((name, format!("{:+.3}", equity?))));
    html! {
        <table>
            for (name, figure) in chances.chain(equities) {
                <tr><th scope="row">{name}</th><td>{figure}</td></tr>
            }
        </table>
    }
}

/// `mistakes` is None while they are being looked for. `onshow` gets the one to put on the board.
pub fn mistakes_card(
    commentary: &Commentary,
    mistakes: Option<&[Mistake]>,
    shown: Option<usize>,
    onshow: &Callback<Option<usize>>,
) -> Html {
    let item = |(index, Mistake { ply, seat, better, loss }): (usize, &Mistake)| {
        let made = commentary.entry(*ply).filter(|_| *better != Decision::Double);
        let made = made.map_or("does not double".to_owned(), |(_, made)| made);
        let better = match better {
            Decision::Play(play) => written(&commentary.history.states()[*ply], play),
            Decision::Double => "double".into(),
            Decision::Take => "take".into(),
            Decision::Drop => "drop".into(),
            _ => "roll".into(),
        };
        let text = html! {
            <>
                <i class={super::CHECKER[*seat]} role="img" aria-label={commentary.names[*seat].clone()} />
                <span>{made}<small>{" Better: "}{better}</small></span>
                <b>{format!("−{loss:.2}")}</b>
            </>
        };
        let pressed = shown == Some(index);
        html! { <li>{toggle(text, pressed, onshow.reform(move |()| (!pressed).then_some(index)))}</li> }
    };
    html! {
        <section class="card counsel" aria-label="Largest mistakes">
            <h2>{"Largest mistakes"}</h2>
            {match mistakes {
                None => html! { <p class="faint">{"Going through the game…"}</p> },
                Some([]) => html! { <p class="faint">{"None worth the name."}</p> },
                Some(mistakes) => html! { <ol>{for mistakes.iter().enumerate().map(item)}</ol> },
            }}
        </section>
    }
}

fn toggle(content: Html, pressed: bool, onpress: Callback<()>) -> Html {
    let onclick = onpress.reform(|_| ());
    html! { <button type="button" aria-pressed={pressed.to_string()} {onclick}>{content}</button> }
}

fn written(session: &Session, play: &Play) -> String {
    let turn = session.turn().and_then(|turn| turn.finished(play).ok());
    turn.map(|turn| turn.to_string()).unwrap_or_default()
}

fn percent(chance: f32) -> String {
    format!("{:.1}%", 100.0 * chance)
}
