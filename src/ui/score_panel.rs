use game::{Outcome, PerSeat, Seat, Status};
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Score {
    pub name: String,
    /// The class that draws this side's piece.
    pub piece: &'static str,
    pub points: u32,
    /// What the points count, or anything else worth a small line.
    pub note: String,
}

#[derive(PartialEq, Properties)]
pub struct ScorePanelProps {
    pub scores: PerSeat<Score>,
    pub status: Status,
    /// Stands between the two players: usually a timer.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn ScorePanel(ScorePanelProps { scores, status, children }: &ScorePanelProps) -> Html {
    let player = |seat| {
        let Score { name, piece, points, note } = &scores[seat];
        let standing = match *status {
            Status::Turn(turn) if turn == seat => Some("on-turn"),
            Status::Over(Outcome::Win(winner)) if winner == seat => Some("winner"),
            _ => None,
        };
        html! {
            <div class={classes!("player", standing)}>
                <bdi class="player-name">{name}</bdi>
                <i class={*piece} />
                <b>{*points}</b>
                <small>{note}</small>
            </div>
        }
    };
    html! {
        <section class="score-panel" aria-label="Score">
            {player(Seat::First)}
            <div class="between">{children.clone()}</div>
            {player(Seat::Second)}
        </section>
    }
}
