//! How well each side played, and the way to its mistakes.

use game::{Outcome, PerSeat, Seat};
use yew::prelude::*;

use super::judgement::{Judgement, Summary};
use super::retry::Retry;
use super::study::Action;
use super::{Grade, ReviewGame};
use crate::ui::{button, segments};

pub struct Report<'a, G: ReviewGame> {
    pub judgements: &'a [Judgement<G>],
    /// Whether every move of the game has been judged.
    pub is_complete: bool,
    pub names: &'a PerSeat<String>,
    pub outcome: Option<Outcome>,
}

impl<G: ReviewGame> Report<'_, G> {
    pub fn table(&self) -> Html {
        let figures = Seat::BOTH.map(|seat| {
            let summary = Summary::of(seat, self.judgements);
            [
                format!("{:.1}", summary.mean_loss()),
                format!("{}/{}", summary.count(Grade::Best), summary.moves()),
                summary.count(Grade::Mistake).to_string(),
                summary.count(Grade::Blunder).to_string(),
            ]
        });
        let player = |seat: Seat| {
            let name = &self.names[seat];
            html! { <th scope="col" title={name.clone()}><i class={G::PIECES[seat]} /><bdi>{name}</bdi></th> }
        };
        let titles = [t!(mean_loss), t!(best_moves), t!(mistakes), t!(blunders)];
        html! {
            <table aria-label={t!(summary)} aria-busy={(!self.is_complete).to_string()}>
                <tr><th scope="row">{t!(player)}</th>{for Seat::BOTH.map(player)}</tr>
                for (row, title) in titles.into_iter().enumerate() {
                    <tr><th scope="row">{title}</th> for side in &figures { <td>{&side[row]}</td> }</tr>
                }
            </table>
        }
    }

    /// Where the game was lost, and each side's worst move.
    pub fn key_moves(&self, act: &Callback<Action<G>>) -> Html {
        let link = |text: String, judgement: &Judgement<G>| {
            let after = judgement.ply + 1;
            button(&text, "link", Some(act.reform(move |()| Action::Show(after))))
        };
        let turning_point = self.loser().and_then(|loser| {
            let it = Summary::of(loser, self.judgements).turning_point()?;
            Some(link(
                t!(
                    turning_point,
                    side = G::sides()[loser],
                    number = it.ply + 1,
                    choice = it.name()
                ),
                it,
            ))
        });
        let worst = Seat::BOTH.into_iter().filter_map(|seat| {
            let it = Summary::of(seat, self.judgements).worst()?;
            let (side, loss) = (G::sides()[seat], it.verdict.loss_text());
            Some(link(t!(worst_move, side, number = it.ply + 1, choice = it.name(), loss), it))
        });
        turning_point.into_iter().chain(worst).filter(|_| self.is_complete).collect()
    }

    pub fn loser(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.outcome == Some(Outcome::Win(seat.other())))
    }

    pub fn retry_offer(
        &self,
        seat: Seat,
        onseat: Callback<Seat>,
        act: &Callback<Action<G>>,
    ) -> Html {
        let sides = Seat::BOTH.map(|seat| (seat, t!(retry_as_side, side = G::sides()[seat])));
        let retry = Retry::new(seat, Summary::of(seat, self.judgements).mistakes());
        let onretry = (self.is_complete && !retry.mistakes.is_empty())
            .then(|| act.reform(move |()| Action::StartRetry(retry.clone())));
        html! {
            <div class="retry-offer">
                {button(t!(retry_my_mistakes), "primary", onretry)}
                {segments(t!(whose_mistakes), sides, &seat, onseat)}
            </div>
        }
    }
}
