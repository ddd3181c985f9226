use battleship::{Action, Chart, Decision, Deed, Power, Ship, Square, Squares, View};
use game::{PerSeat, Seat};
use yew::prelude::*;

use super::ENSIGN;
use super::hull::silhouette;
use super::sea::{Effect, Sea};
use super::sounds::use_sounds;
use crate::text::Worded;
use crate::ui::{Icon, use_change};

#[derive(PartialEq, Properties)]
pub struct SurfaceProps {
    /// Also says whose side to show.
    pub view: View,
    /// The seat that is played at this screen. It acts only when the view lets it.
    pub actor: Option<Seat>,
    pub names: PerSeat<String>,
    pub ondecide: Callback<Decision>,
    #[prop_or_default]
    pub hint: Option<Action>,
}

/// Both seas, with the power-ups. The referee explains what it refuses.
#[component]
pub fn Surface(props: &SurfaceProps) -> Html {
    let view = &props.view;
    let aiming = use_state_eq(Aiming::default);
    use_sounds(view);
    use_change((view.log.len(), view.seat()), {
        let aiming = aiming.clone();
        move |_, _| aiming.set(Aiming::default())
    });

    let active = props.actor.is_some() && props.actor == view.seat() && view.may_act();
    let seas = Seas { props, aiming: &aiming, active, near: view.seat().unwrap_or(Seat::First) };
    let (flipped, flip) = (aiming.own_sea_large, aiming.clone());
    let onflip = move |_| flip.set(Aiming { own_sea_large: !flipped, ..*flip });
    let (small, large) =
        if flipped { (seas.near.other(), seas.near) } else { (seas.near, seas.near.other()) };
    html! {

            <div class="waters">
                for owner in [seas.near, seas.near.other()] { {seas.sea(owner, owner == large)} }
                {seas.arsenal()}
                <button type="button" class="flip" onclick={onflip}>
                    <span class="visually-hidden">{t!(battleship_show_sea, sea = seas.title(small))}</span>
                    {Icon::FLIP.view()}
                </button>
            </div>
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Aiming {
    power: Option<Power>,
    at: Option<Square>,
    /// A narrow screen shows one sea large and the other small.
    own_sea_large: bool,
}

struct Seas<'a> {
    props: &'a SurfaceProps,
    aiming: &'a UseStateHandle<Aiming>,
    active: bool,
    near: Seat,
}

impl Seas<'_> {
    fn title(&self, owner: Seat) -> String {
        match self.props.view.seat() {
            Some(seat) if seat == owner => t!(your_sea).to_owned(),
            _ => t!(battleship_sea_of, player = self.props.names[owner]),
        }
    }

    /// The sea on which a power-up or a shot is used.
    fn target(&self, power: Option<Power>) -> Seat {
        if power == Some(Power::Shield) { self.near } else { self.near.other() }
    }

    fn sea(&self, owner: Seat, large: bool) -> Html {
        let SurfaceProps { view, hint, .. } = self.props;
        let (chart, settings, aiming) = (view.chart(owner), &view.settings, **self.aiming);
        let live = self.active && owner == self.target(aiming.power);
        let area = |Action { power, at }| settings.area(power, at).unwrap_or_default();
        let aimed = aiming.at.filter(|_| live).map(|at| action(view, aiming.power, at));
        let legal = match aiming.power {
            _ if !live => Squares::NONE,
            None => settings.sea() - chart.shot(),
            Some(Power::Missile) => settings.sea() - chart.misses - chart.sunk(),
            Some(_) => settings.sea(),
        };
        let own = view.own.as_ref().filter(|own| own.seat == owner);
        let (onpick, onaim) = if live { (self.onpick(), self.onaim()) } else { Default::default() };
        html! {
            <section class={classes!("side", (!large).then_some("small"), live.then_some("live"))}>
                <h2><i class={ENSIGN[owner]} /><bdi>{self.title(owner)}</bdi></h2>
                <div class="roster">{roster(view, &chart)}</div>
                <Sea
                    label={self.title(owner)}
                    size={settings.size}
                    ships={visible_ships(view, owner, &chart)}
                    shields={own.map(|own| own.shields.clone()).unwrap_or_default()}
                    effect={latest_effect(view, owner)}
                    preview={aimed.map(area).unwrap_or_default()}
                    hint={hint.filter(|hint| self.target(hint.power) == owner).map(area).unwrap_or_default()}
                    {chart}
                    {legal}
                    {onpick}
                    {onaim}
                />
            </section>
        }
    }

    fn onaim(&self) -> Callback<Option<Square>> {
        let aiming = self.aiming.clone();
        Callback::from(move |at| aiming.set(Aiming { at, ..*aiming }))
    }

    /// A power-up is used only where its area has been previewed, which takes a finger two taps.
    fn onpick(&self) -> Callback<Square> {
        let (aiming, onaim) = (self.aiming.clone(), self.onaim());
        let (settings, ondecide) = (self.props.view.settings.clone(), self.props.ondecide.clone());
        Callback::from(move |square| {
            let Aiming { power, at, .. } = *aiming;
            if power.is_none() || at == Some(square) {
                let at = settings.corner_around(power, square);
                ondecide.emit(Decision::Act(Action { power, at }));
            } else {
                onaim.emit(Some(square));
            }
        })
    }

    fn arsenal(&self) -> Html {
        let view = &self.props.view;
        let Some(own) = view.own.as_ref().filter(|_| !view.status.is_over()) else {
            return Html::default();
        };
        let used = |power| {
            view.log.iter().any(|entry| entry.seat == own.seat && entry.deed.power() == Some(power))
        };
        let dealt = Power::ALL.into_iter().filter(|&power| own.arsenal[power] > 0 || used(power));
        let caption = self.aiming.power.map(|power| match self.aiming.at {
            Some(square) => t!(battleship_aimed, square),
            None => super::rules::effect(power, &view.settings),
        });
        html! {
            <div class="arsenal" role="group" aria-label={t!(power_ups)}>
                for power in dealt { {self.power_button(power, own.arsenal[power])} }
                <p class="faint">{caption}</p>
            </div>
        }
    }

    fn power_button(&self, power: Power, left: u8) -> Html {
        let armed = self.aiming.power == Some(power);
        let onclick = (self.active && left > 0).then(|| {
            let (aiming, power) = (self.aiming.setter(), (!armed).then_some(power));
            let own_sea_large = power == Some(Power::Shield);
            Callback::from(move |_| aiming.set(Aiming { power, at: None, own_sea_large }))
        });
        let (name, icon) = (
            power.words(),
            match power {
                Power::Shield => Icon::SHIELD,
                Power::Scan => Icon::SCAN,
                Power::Bomb => Icon::BOMB,
                Power::Missile => Icon::MISSILE,
            },
        );
        html! {
            <button
                type="button"
                aria-label={t!(battleship_power_left, name, left)}
                aria-pressed={armed.to_string()}
                aria-disabled={onclick.is_none().then_some("true")}
                {onclick}
            >
                {icon.view()}<span>{name}{" "}<small>{"×"}{left}</small></span>
            </button>
        }
    }
}

fn action(view: &View, power: Option<Power>, around: Square) -> Action {
    Action { power, at: view.settings.corner_around(power, around) }
}

/// The whole fleet if the viewer may see it, and otherwise the wrecks whose place is certain.
fn visible_ships(view: &View, owner: Seat, chart: &Chart) -> Vec<Ship> {
    let wrecks = chart.wrecks.iter().filter(|wreck| wreck.possible.len() == 1);
    let wrecks = wrecks.map(|wreck| wreck.possible[0]);
    view.fleet(owner).map_or_else(|| wrecks.collect(), |fleet| fleet.0.clone())
}

fn roster(view: &View, chart: &Chart) -> Html {
    let fleet = &view.settings.fleet;
    let ship = |(index, &class)| {
        let earlier = fleet[..index].iter().filter(|&&other| other == class).count();
        silhouette(
            class,
            chart.wrecks.iter().filter(|wreck| wreck.class == class).count() > earlier,
        )
    };
    fleet.iter().enumerate().map(ship).collect()
}

/// The last thing that the viewer saw happen on the sea of `owner`, with its place in the log.
fn latest_effect(view: &View, owner: Seat) -> Option<(usize, Effect)> {
    let area = |power, at| view.settings.area(Some(power), at).unwrap_or_default();
    view.log.iter().enumerate().rev().find_map(|(number, entry)| {
        let effect = match (&entry.deed, entry.seat == owner) {
            (Deed::Fired { shots, .. }, false) => Effect::Shots(shots.clone()),
            (&Deed::Scanned { at, .. }, false) => Effect::Scan(area(Power::Scan, at)),
            (&Deed::Shielded { at }, true) => Effect::Shield(area(Power::Shield, at)),
            _ => return None,
        };
        Some((number, effect))
    })
}
