use std::rc::Rc;

use game::PerSeat;
use protocol::{Act, Ending, GameView, Proposal, Request};
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use crate::online::hooks::use_actions;
use crate::route::Route;
use crate::ui::button;

#[derive(PartialEq, Properties)]
pub struct GameControlsProps {
    pub view: Rc<GameView>,
    pub names: PerSeat<String>,
    pub has_take_backs: bool,
}

/// Resigning, take-backs and rematches. Each question takes the buttons' place until answered.
#[component]
pub fn GameControls(GameControlsProps { view, names, has_take_backs }: &GameControlsProps) -> Html {
    let actions = use_actions();
    let (resigning, card) = (use_state(|| false), use_node_ref());
    let act =
        |label, class, act| button(label, class, actions.on(Request::Act { game: view.id, act }));
    let ask_twice = |label, asking| {
        button(label, "", Some(resigning.setter().to_callback().reform(move |()| asking)))
    };
    let link =
        |label: &'static str, to: Route| html! { <a class="button" href={to.href()}>{label}</a> };
    let lobby = link("Lobby", Route::Lobby);

    let (question, buttons) = match (view.seat, view.ending, view.proposal, view.rematch) {
        (_, _, _, Some(id)) => (None, vec![link("Go to the rematch", Route::Game { id }), lobby]),
        (None, ..) | (_, Some(Ending::CalledOff), ..) => (None, vec![lobby]),
        (Some(me), _, Some((seat, _)), _) if seat == me => {
            let waiting = format!("Waiting for {} to answer.", names[me.other()]);
            (Some(waiting), vec![act("Withdraw", "", Act::Decline)])
        }
        (_, _, Some((seat, proposal)), _) => {
            let wish = match proposal {
                Proposal::TakeBack => "asks to take back their last move",
                Proposal::Rematch => "would like a rematch",
            };
            let answers = vec![
                act("Accept", "primary", Act::Agree(proposal)),
                act("Decline", "", Act::Decline),
            ];
            (Some(format!("{} {wish}.", names[seat])), answers)
        }
        (_, Some(_), ..) => {
            (None, vec![act("Rematch", "primary", Act::Propose(Proposal::Rematch)), lobby])
        }
        _ if !view.is_running() => (None, vec![act("Call off", "", Act::Resign), lobby]),
        _ if *resigning => {
            let answers = vec![ask_twice("Play on", false), act("Yes, resign", "", Act::Resign)];
            (Some("Resign, and lose?".to_owned()), answers)
        }
        _ => {
            let take_back = has_take_backs
                .then(|| act("Ask to take back", "", Act::Propose(Proposal::TakeBack)));
            (None, [ask_twice("Resign", true)].into_iter().chain(take_back).collect())
        }
    };
    // The question is higher than the button that asked it, which may be at the screen's edge.
    use_effect_with((card.clone(), *resigning), |(card, resigning)| {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        if let Some(card) = card.cast::<Element>().filter(|_| *resigning) {
            card.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
    html! {
        <div ref={card} class={classes!("stack", question.is_some().then_some("card question"))}>
            if let Some(question) = question { <p role="alert">{question}</p> }
            <div class="controls">{for buttons}</div>
            {actions.notice()}
        </div>
    }
}
