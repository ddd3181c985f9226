use ::game::Seat;
use protocol::{Challenge, Contact, Lobby, Me, Pairing, Person, Relation, Request, Seek, Terms};
use yew::prelude::*;

use super::challenge_button;
use crate::online::game;
use crate::online::hooks::Actions;
use crate::online::people::{list, maybe_person_link, person_link, relation_buttons, row};
use crate::online::toasts::challenge_buttons;
use crate::online::words;
use crate::route::Route;
use crate::text::{Element, rich};
use crate::ui::{button, link, paragraph};

pub struct Lists<'a> {
    pub me: &'a Me,
    pub lobby: &'a Lobby,
    pub actions: &'a Actions,
    /// What a challenge proposes.
    pub terms: Terms,
}

impl Lists<'_> {
    /// The challenges and friend requests that wait for the player's answer.
    pub fn requests(&self) -> Html {
        let challenge = |challenge: &Challenge| {
            let title =
                rich(&t!(challenge_from, player = Element(0)), &[person_link(&challenge.from)]);
            row(title, &words::terms(challenge.terms), challenge_buttons(challenge, self.actions))
        };
        let asker = |Contact { person, .. }: &Contact| {
            row(
                person_link(person),
                t!(friend_asking),
                relation_buttons(self.actions, self.me, person),
            )
        };
        let rows = self
            .me
            .received_challenges()
            .map(challenge)
            .chain(self.me.friend_requests().map(asker));
        list(t!(requests), rows.collect(), Html::default())
    }

    /// The player's challenges, and their offers of days a move.
    pub fn own_offers(&self) -> Html {
        let withdrawable = |title, terms, request| {
            row(title, &words::terms(terms), button(t!(withdraw), "", self.actions.on(request)))
        };
        let challenge = |Challenge { to, terms, .. }: &Challenge| {
            withdrawable(
                rich(&t!(challenge_to, player = Element(0)), &[person_link(to)]),
                *terms,
                Request::Decline(to.id),
            )
        };
        let offer = |&terms: &Terms| {
            withdrawable(t!(your_offer).into(), terms, Request::WithdrawSeek(terms))
        };
        let challenges =
            self.me.challenges.iter().filter(|challenge| challenge.from.id == self.me.id);
        let offers = self.me.seeks.iter().filter(|terms| !terms.is_live());
        list(
            t!(your_offers),
            challenges.map(challenge).chain(offers.map(offer)).collect(),
            Html::default(),
        )
    }

    pub fn open_games(&self) -> Html {
        let open = |Seek { person, terms }: &Seek| {
            let join =
                self.actions.on_then(Request::Seek { terms: *terms, fleet: None }, game::open());
            row(person_link(person), &words::terms(*terms), button(t!(join), "primary", join))
        };
        let seeks = self.lobby.seeks.iter().filter(|seek| self.is_available(&seek.person));
        list(t!(open_games), seeks.map(open).collect(), Html::default())
    }

    pub fn running_games(&self) -> Html {
        let running = |game: &Pairing| {
            let [first, second] =
                Seat::BOTH.map(|seat| maybe_person_link(game.players[seat].as_ref()));
            let title =
                rich(&t!(lobby_pairing, first = Element(0), second = Element(1)), &[first, second]);
            row(
                title,
                &words::terms(game.terms),
                link(t!(watch), "button", &Route::Game { id: game.id }),
            )
        };
        let is_mine = |game: &Pairing| self.me.games.iter().any(|own| own.id == game.id);
        let games = self.lobby.games.iter().filter(|game| !is_mine(game));
        list(t!(running_games), games.map(running).collect(), Html::default())
    }

    pub fn contacts(&self) -> Html {
        let contact = |Contact { person, relation }: &Contact| {
            let answers = || relation_buttons(self.actions, self.me, person);
            let (detail, buttons) = match relation {
                Relation::Friend { online: true } => {
                    (t!(friend_online), self.challenge_button(person, true))
                }
                Relation::Friend { online: false } => {
                    (t!(friend_offline), self.challenge_button(person, false))
                }
                Relation::Asking => return None,
                Relation::Asked => (t!(friend_asked), answers()),
                Relation::Blocked => (t!(blocked), answers()),
            };
            Some(row(person_link(person), detail, buttons))
        };
        list(
            t!(friends),
            self.me.contacts.iter().filter_map(contact).collect(),
            self.challenge_terms(),
        )
    }

    pub fn online(&self) -> Html {
        let others = self.lobby.online.iter().filter(|person| self.is_available(person));
        let rows =
            others.map(|person| row(person_link(person), "", self.challenge_button(person, true)));
        let title = t!(online_now, count = self.lobby.online_count.max(1));
        list(&title, rows.collect(), self.challenge_terms())
    }

    fn is_available(&self, person: &Person) -> bool {
        person.id != self.me.id && self.me.relation_to(person.id) != Some(Relation::Blocked)
    }

    fn challenge_button(&self, rival: &Person, is_online: bool) -> Html {
        challenge_button(self.actions, self.me, rival.id, self.terms, !is_online)
    }

    fn challenge_terms(&self) -> Html {
        paragraph(&t!(challenge_terms, terms = words::terms(self.terms)), "faint")
    }
}
