//! The ways to start a game, and the sheet in which its players and settings are chosen.

use game::Seat;
use protocol::{Kind, Variant};
use yew::prelude::*;

use super::{Action, Computer, Opponent, Panel, TableGame, TableHandle};
use crate::browser;
use crate::route::Route;
use crate::text::Worded;
use crate::ui::{CLOSES, Icon, ONCE, button, choice, controls, link, paragraph, segments, sheet};

/// It is not generic, so that its layout is compiled only once.
pub struct Starts {
    kind: Kind,
    /// Nobody has moved or been chosen, so `Play the computer` is the one thing to do.
    is_first_choice: bool,
    oncomputer: Callback<()>,
    onperson: Callback<()>,
    onlink: Option<Callback<()>>,
    variant: Variant,
    pub settings: Html,
}

impl<G: TableGame> TableHandle<G> {
    /// Starts a game against `opponent`, and tells `onstarted`.
    pub(super) fn onstart(
        &self,
        opponent: Opponent<G::Level>,
        onstarted: &Callback<()>,
    ) -> Callback<()> {
        let onstarted = onstarted.clone();
        self.callback(move |()| {
            onstarted.emit(());
            Action::Start { opponent, id: browser::random() }
        })
    }

    pub(super) fn starts(&self, panel: &Panel) -> Starts {
        let (game, onstarted) = (self.game(), &panel.onstarted);
        let start_now = game
            .started
            .map(|_| button(t!(start_now), ["aside", CLOSES], Some(panel.onnew.clone())));
        Starts {
            kind: G::KIND,
            is_first_choice: game.started.is_none() && game.opponent == Opponent::Person,
            oncomputer: self.onstart(Opponent::Computer(self.chosen_computer()), onstarted),
            onperson: self.onstart(Opponent::Person, onstarted),
            onlink: G::HAS_TAKE_BACKS
                .then(|| self.onstart(Opponent::Link(Seat::Second), onstarted)),
            variant: G::variant(self.chosen_setup()),
            settings: controls(
                "fields",
                [self.opponent_fields(), panel.settings.clone(), start_now.unwrap_or_default()],
            ),
        }
    }

    /// The level and the side are always there, and choosing one also chooses the computer.
    fn opponent_fields(&self) -> Html {
        let (current, computer) = (self.chosen_opponent(), self.chosen_computer());
        let onchange = self.callback(Action::SetOpponent);
        let opponents =
            [(Opponent::Person, t!(two_players)), (Opponent::Computer(computer), t!(computer))];
        let levels = G::levels().into_iter().map(|level| (level, level.words()));
        let sides = G::start(self.chosen_setup()).sides_now();
        let seats = Seat::BOTH.map(|seat| (seat.other(), sides[seat].to_owned()));
        let onlevel =
            onchange.reform(move |level| Opponent::Computer(Computer { level, ..computer }));
        let onseat = onchange.reform(move |seat| Opponent::Computer(Computer { seat, ..computer }));
        let note = match self.game() {
            game if current != game.opponent
                || game.opponent.is_link() && self.has_fixed_players() =>
            {
                Some(t!(next_game_note))
            }
            game if game.is_mixed() => Some(t!(mixed_game)),
            game if game.started.is_some() && !self.has_result() => {
                Some(t!(players_change_at_once))
            }
            _ => None,
        };
        Html::from_iter([
            segments(
                t!(opponent),
                opponents.map(|(it, name)| (it, name.to_owned())),
                &current,
                onchange,
            ),
            choice(t!(level), levels, &computer.level, onlevel),
            choice(t!(you_play), seats, &computer.seat, onseat),
            note.map(|note| paragraph(note, "faint aside")).unwrap_or_default(),
        ])
    }
}

impl Starts {
    /// A wide screen shows the ways to play a friend, and a small one has a sheet for them.
    pub fn view(self) -> Html {
        let variant = self.variant;
        let oninvite =
            browser::has_server().then(|| Callback::from(move |()| Route::Invite { variant }.go()));
        let ways = [
            (t!(two_at_this_screen), t!(two_at_this_screen_help), Some(self.onperson)),
            (t!(play_by_link), t!(play_by_link_help), self.onlink),
            (t!(invite_a_friend), t!(invite_help), oninvite),
        ];
        let (mut in_row, mut in_sheet) = (Vec::new(), Vec::new());
        for (label, help, onpress) in ways.into_iter().filter(|(.., onpress)| onpress.is_some()) {
            in_row.push(button(label, ["wide-only", ONCE], onpress.clone()));
            in_sheet.extend([button(label, CLOSES, onpress), paragraph(help, "faint aside")]);
        }
        let (friend, settings) = (t!(play_a_friend), t!(game_settings));
        let class = classes!("play-computer", ONCE, self.is_first_choice.then_some("primary"));
        controls(
            "starts",
            [
                button(t!(play_the_computer), class, Some(self.oncomputer)),
                sheet(Icon::SETTINGS.with(settings), "icon-only", settings, self.settings),
                sheet(friend.into(), "narrow-only", friend, Html::from_iter(in_sheet)),
                link(t!(learn), "button", &Route::Learn { kind: self.kind }),
                Html::from_iter(in_row),
            ],
        )
    }
}

/// Stands below a setting that has been changed and leaves the running game as it is.
pub fn next_game_note(is_waiting: bool) -> Html {
    html! { if is_waiting { {paragraph(t!(next_game_note), "faint aside")} } }
}
