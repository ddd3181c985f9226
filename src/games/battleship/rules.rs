//! The settings that can be chosen, and the rules in words.

use battleship::{Options, Power, Settings};
use yew::prelude::*;

use crate::ui::{choice, segments};

const SIZES: [u8; 4] = [8, 9, 10, 11];
const TURN_SECONDS: [u16; 5] = [10, 15, 30, 60, 120];

pub fn effect(power: Power, settings: &Settings) -> String {
    let area = format!("{0}×{0}", settings.areas[power]);
    match power {
        Power::Shield => {
            format!("Stops one shot on each of {area} squares of your sea. You still fire.")
        }
        Power::Scan => format!("Shows which of {area} squares hold ships."),
        Power::Bomb => format!("Fires at each of {area} squares."),
        Power::Missile => "If it strikes a ship, fires at every square of that ship.".into(),
    }
}

pub fn settings_fields(settings: &Settings, onchange: &Callback<Settings>) -> Html {
    fn setter<T: 'static>(
        settings: &Settings,
        onchange: &Callback<Settings>,
        set: fn(&mut Options, T),
    ) -> Callback<T> {
        let (old, onchange) = (settings.clone(), onchange.clone());
        Callback::from(move |value| {
            let mut options = Options::clone(&old);
            set(&mut options, value);
            if let Some(changed) = Settings::try_from(options).ok().filter(|new| *new != old) {
                onchange.emit(changed);
            }
        })
    }
    let presets = [(Settings::standard(), "Power-ups"), (Settings::classic(), "Classic")];
    let presets = presets.map(|(preset, name)| (preset.dealt, name.to_owned()));
    let sizes = SIZES.map(|size| (size, format!("{size} × {size}")));
    let times = TURN_SECONDS.map(|seconds| (Some(seconds), format!("{seconds} seconds")));
    let ondealt = setter(settings, onchange, |options, dealt| options.dealt = dealt);
    let onsize = setter(settings, onchange, |options, size| options.size = size);
    let ontime = setter(settings, onchange, |options, time| options.turn_seconds = time);
    html! {
        <>
            {segments("Rules", presets, &settings.dealt, ondealt)}
            {choice("Sea", sizes, &settings.size, onsize)}
            {choice("Time a turn", times, &settings.turn_seconds, ontime)}
        </>
    }
}

pub fn how_to_play(settings: &Settings) -> Html {
    html! {
        <>
            <p>{"Hide your ships, which may touch, then take turns to fire at the other sea. The \
                first to sink the whole fleet wins. When the countdown runs out, the turn passes."}</p>
            <p>{"Except in Classic, each player is dealt three of four power-ups. Choose one, then \
                its place; on a touch screen, tap once to see the area and again to use it."}</p>
            for power in Power::ALL {
                <p><b>{"The "}{power.name()}{". "}</b>{effect(power, settings)}</p>
            }
            <p>{"With a keyboard: the arrow keys move over a sea and Enter fires. While placing, \
                Enter turns a ship, and Shift with an arrow key moves it."}</p>
        </>
    }
}
