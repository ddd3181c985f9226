//! Battleship's page and its board.

mod commentary;
mod editor;
mod hull;
mod layout;
mod page;
mod rules;
mod sea;
mod sounds;
mod surface;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use battleship::engine::Level;
use battleship::{Action, Battle, Decision, Fleet, Settings, Setup, Square, View};
use game::{History, PerSeat, Playable, Rng, Seat, Status};
use protocol::{Arms, Variant};
use worker::battleship::Decide;
use yew::prelude::*;

use commentary::Commentary;
pub use editor::FleetEditor;
use page::BattleshipPage;
use rules::how_to_play;
use surface::Surface;

use crate::table::{Computer, Opponent, Scene, SceneProps, TableGame, Visible};
use crate::ui::{Icon, Stroke, dots, fold, picture};

const ENSIGN: PerSeat<&str> = PerSeat::new("ensign red", "ensign blue");

/// Leaves time to see what one's own shot did.
const PACE_MS: u32 = 900;

impl TableGame for Battle {
    const ICON: Icon = Icon("M2 14h20l-3 6H5zM7 14v-4h8v4M11 10V5M15 11.5l5-2");
    const SIDES: PerSeat<&'static str> = PerSeat::new("Red", "Blue");
    const PIECES: PerSeat<&'static str> = ENSIGN;
    const HAS_OWN_SOUNDS: bool = true;

    type Visible = View;
    /// A fleet before `Ready`.
    type Draft = Fleet;
    type Level = Level;
    type Choose = Decide;
    type Advise = Decide;

    fn page() -> Html {
        html! { <BattleshipPage /> }
    }

    fn scene(props: &SceneProps<Self>) -> Scene {
        let SceneProps { visible: view, names, ondecide, .. } = props;
        let commentary = Commentary { view, names };
        let hint = if let Some(Decision::Act(action)) = props.hint { Some(action) } else { None };
        let board = if view.is_placing() && view.may_act() {
            let (seed, settings) = (props.seed, view.settings.clone());
            let onready = props.actor.map(|_| ondecide.reform(Decision::Place));
            html! { <FleetEditor {settings} {seed} fleet={props.draft.clone()} onchange={&props.ondraft} {onready} /> }
        } else {
            html! { <Surface view={view.clone()} actor={props.actor} names={names.clone()} {ondecide} {hint} /> }
        };
        let advice = |Action { power, at }| {
            format!("Try a {} at {at}.", power.map_or("shot", |it| it.name()))
        };
        Scene {
            board,
            scores: commentary.scores(),
            between: Html::default(),
            status: view.status,
            headline: commentary.headline(),
            spoken: String::new(),
            remark: commentary.remark(),
            advice: hint.map(advice),
            moves: commentary.moves(),
            ply: None,
        }
    }

    fn first_setup(rng: &mut Rng) -> Setup {
        Setup::deal(Settings::standard(), rng)
    }

    fn first_opponent() -> Opponent<Level> {
        Opponent::Computer(Computer { seat: Seat::Second, level: Self::usual_level() })
    }

    fn levels() -> Vec<Level> {
        Level::ALL.into()
    }

    fn level_name(level: Level) -> String {
        level.name().to_owned()
    }

    fn usual_level() -> Level {
        Level::Captain
    }

    fn choose(view: &View, level: Level, seed: u64) -> Decide {
        Decide { view: view.clone(), level, seed }
    }

    fn pace_ms(view: &View) -> u32 {
        if view.is_placing() { 0 } else { PACE_MS }
    }

    fn advise(view: &View, seed: u64) -> Option<Decide> {
        (!view.is_placing()).then(|| Self::choose(view, Level::Admiral, seed))
    }

    /// The two seas, corner to corner, with the shots alone.
    fn picture(view: &View) -> Html {
        let size = usize::from(view.settings.size);
        let shots = |owner: Seat| {
            let (chart, (left, top)) =
                (view.chart(owner), if owner == Seat::First { (0, 0) } else { (size, size) });
            let placed =
                move |at: Square| (left + usize::from(at.column()), top + usize::from(at.row()));
            let sea = Stroke {
                colour: "#1b5878",
                width: 1.2,
                path: (top..top + size)
                    .map(|row| format!("M{left}.6 {row}.5h{}.8", size - 2))
                    .collect(),
            };
            [
                sea,
                dots("#cfe6f2", 0.5, chart.misses.map(placed)),
                dots("#ff7a45", 1.0, chart.hits.map(placed)),
            ]
        };
        picture(2 * size, "#10283b", Seat::BOTH.into_iter().flat_map(shots).collect())
    }

    fn lobby_variants() -> Vec<Variant> {
        [Arms::Dealt, Arms::Classic, Arms::Bought].map(Variant::Battleship).into()
    }

    fn variant_name(variant: Variant) -> String {
        let name = variant.kind().name();
        match variant {
            Variant::Battleship(Arms::Classic) => format!("Classic {name}"),
            Variant::Battleship(Arms::Bought) => format!("{name} with bought power-ups"),
            _ => name.to_owned(),
        }
    }

    fn online_panel(props: &SceneProps<Self>, _: bool) -> Html {
        fold("How to play", how_to_play(&props.visible.settings))
    }
}

impl Visible<Battle> for View {
    fn of(history: &Rc<History<Battle>>, seat: Option<Seat>) -> Self {
        Playable::view(history.state(), &history.record(), seat)
    }

    fn received(view: Self) -> Option<Self> {
        Some(view)
    }

    fn ply(&self) -> usize {
        self.log.len()
    }

    fn rewound(mut self, ply: usize) -> Self {
        self.status = self.log.get(ply).map_or(self.status, |next| Status::Turn(next.seat));
        self.log.truncate(ply);
        self.own.iter_mut().for_each(|own| own.shields.clear());
        self
    }
}
