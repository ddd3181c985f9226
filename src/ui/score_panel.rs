use game::{Outcome, PerSeat, Seat, Status};
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Score {
    pub name: String,
    /// The class that draws this side's piece.
    pub piece: &'static str,
    pub points: u32,
    /// What the points count.
    pub note: String,
}

#[derive(PartialEq, Properties)]
pub struct ScorePanelProps {
    pub scores: PerSeat<Score>,
    pub status: Status,
    /// The seat at the bottom of the board.
    #[prop_or(Seat::First)]
    pub near: Seat,
    /// A word after each name, such as the computer's level.
    #[prop_or_default]
    pub details: PerSeat<String>,
    /// Stands with the near player: usually a timer.
    #[prop_or_default]
    pub beside_near: Html,
    /// Stands with the far player.
    #[prop_or_default]
    pub children: Html,
}

/// The two players, whom the styles of [`GamePage`](super::GamePage) put at the board's two ends.
#[component]
pub fn ScorePanel(props: &ScorePanelProps) -> Html {
    let ScorePanelProps { scores, status, near, details, beside_near, children } = props;
    let player = |seat| {
        let Score { name, piece, points, note } = &scores[seat];
        let standing = match *status {
            Status::Turn(turn) if turn == seat => Some("on-turn"),
            Status::Over(Outcome::Win(winner)) if winner == seat => Some("winner"),
            _ => None,
        };
        let (end, extra) = if seat == *near { ("near", beside_near) } else { ("far", children) };
        html! {
            <div class={classes!("player", end, standing)}>
                <i class={*piece} />
                <span class="player-name"><bdi>{name}</bdi>{" "}<small>{&details[seat]}</small></span>
                <span class="beside">{extra.clone()}</span>
                <b>{*points}</b>
                <small>{note}</small>
            </div>
        }
    };
    html! {
        <section class="score-panel" aria-label={t!(score)}>
            {for Seat::BOTH.map(player)}
        </section>
    }
}
