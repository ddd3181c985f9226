use ::game::Seat;
use protocol::{Act, Contact, Lobby, Me, Pairing, Person, Relation, Request, Seek, Terms};
use yew::prelude::*;

use crate::online::game;
use crate::online::hooks::Actions;
use crate::online::people::{list, maybe_person_link, person_link, relation_buttons, row};
use crate::online::words;
use crate::route::Route;
use crate::text::{Element, rich};
use crate::ui::button;

pub struct Lists<'a> {
    pub me: &'a Me,
    pub lobby: &'a Lobby,
    pub actions: &'a Actions,
    /// What a challenge proposes.
    pub terms: Terms,
}

impl Lists<'_> {
    pub fn own_games(&self) -> Html {
        let own = |game: &Pairing| match words::opponent(game, self.me.id) {
            Some(opponent) => game_row(
                rich(&t!(lobby_against, player = Element(0)), &[person_link(opponent)]),
                game,
                t!(lobby_play),
            ),
            None => {
                let call_off = self.actions.on(Request::Act { game: game.id, act: Act::Resign });
                let buttons =
                    html! { <>{link_to(game, t!(open))}{button(t!(call_off), "", call_off)}</> };
                row(t!(your_invitation).into(), &words::terms(game.terms), buttons)
            }
        };
        list(t!(your_games), self.me.games.iter().map(own).collect(), "")
    }

    pub fn open_games(&self) -> Html {
        let open = |Seek { person, terms }: &Seek| {
            let join =
                self.actions.on_then(Request::Seek { terms: *terms, fleet: None }, game::open());
            row(person_link(person), &words::terms(*terms), button(t!(join), "primary", join))
        };
        let seeks = self.lobby.seeks.iter().filter(|seek| self.is_available(&seek.person));
        list(t!(open_games), seeks.map(open).collect(), t!(open_games_empty))
    }

    pub fn running_games(&self) -> Html {
        let running = |game: &Pairing| {
            let [first, second] =
                Seat::BOTH.map(|seat| maybe_person_link(game.players[seat].as_ref()));
            game_row(
                rich(&t!(lobby_pairing, first = Element(0), second = Element(1)), &[first, second]),
                game,
                t!(watch),
            )
        };
        let is_mine = |game: &Pairing| self.me.games.iter().any(|own| own.id == game.id);
        let games = self.lobby.games.iter().filter(|game| !is_mine(game));
        list(t!(running_games), games.map(running).collect(), t!(running_games_empty))
    }

    pub fn contacts(&self) -> Html {
        let contact = |Contact { person, relation }: &Contact| {
            let answers = || relation_buttons(self.actions, self.me, person);
            let (detail, buttons) = match relation {
                Relation::Friend { online: true } => {
                    (t!(friend_online), self.challenge_button(person))
                }
                Relation::Friend { online: false } => (t!(friend_offline), Html::default()),
                Relation::Asking => (t!(friend_asking), answers()),
                Relation::Asked => (t!(friend_asked), answers()),
                Relation::Blocked => (t!(blocked), answers()),
            };
            row(person_link(person), detail, buttons)
        };
        list(t!(friends), self.me.contacts.iter().map(contact).collect(), "")
    }

    pub fn online(&self) -> Html {
        let others = self.lobby.online.iter().filter(|person| self.is_available(person));
        let rows = others.map(|person| row(person_link(person), "", self.challenge_button(person)));
        let title = t!(online_now, count = self.lobby.online_count.max(1));
        list(&title, rows.collect(), t!(online_now_empty))
    }

    fn is_available(&self, person: &Person) -> bool {
        person.id != self.me.id && self.me.relation_to(person.id) != Some(Relation::Blocked)
    }

    fn challenge_button(&self, rival: &Person) -> Html {
        if self.me.challenges.iter().any(|challenge| challenge.to.id == rival.id) {
            return button(t!(withdraw_challenge), "", self.actions.on(Request::Decline(rival.id)));
        }
        button(
            t!(challenge),
            "",
            self.actions.on(Request::Challenge { player: rival.id, terms: self.terms }),
        )
    }
}

fn game_row(title: Html, game: &Pairing, label: &'static str) -> Html {
    row(title, &words::terms(game.terms), link_to(game, label))
}

fn link_to(game: &Pairing, label: &'static str) -> Html {
    html! { <a class="button" href={Route::Game { id: game.id }.href()}>{label}</a> }
}
