//! The settings that can be chosen, and the rules in words.

use battleship::{Options, Power, Settings};
use yew::prelude::*;

use crate::text::Worded;
use crate::ui::{choice, segments};

const SIZES: [u8; 4] = [8, 9, 10, 11];
const TURN_SECONDS: [u16; 5] = [10, 15, 30, 60, 120];

pub fn effect(power: Power, settings: &Settings) -> String {
    let area = format!("{0}×{0}", settings.areas[power]);
    match power {
        Power::Shield => {
            t!(battleship_shield_effect, area)
        }
        Power::Scan => t!(battleship_scan_effect, area),
        Power::Bomb => t!(battleship_bomb_effect, area),
        Power::Missile => t!(battleship_missile_effect).into(),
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
    let presets = [(Settings::standard(), t!(power_ups)), (Settings::classic(), t!(classic))];
    let presets = presets.map(|(preset, name)| (preset.dealt, name.to_owned()));
    let sizes = SIZES.map(|size| (size, format!("{size} × {size}")));
    let times = TURN_SECONDS.map(|seconds| (Some(seconds), t!(battleship_seconds, seconds)));
    let ondealt = setter(settings, onchange, |options, dealt| options.dealt = dealt);
    let onsize = setter(settings, onchange, |options, size| options.size = size);
    let ontime = setter(settings, onchange, |options, time| options.turn_seconds = time);
    html! {
        <>
            {segments(t!(rules), presets, &settings.dealt, ondealt)}
            {choice(t!(sea), sizes, &settings.size, onsize)}
            {choice(t!(time_a_turn), times, &settings.turn_seconds, ontime)}
        </>
    }
}

pub fn how_to_play(settings: &Settings) -> Html {
    html! {
        <>
            <p>{t!(battleship_rules)}</p>
            <p>{t!(battleship_rules_power_ups)}</p>
            for power in Power::ALL {
                <p><b>{power.words()}</b>{" "}{effect(power, settings)}</p>
            }
            <p>{t!(battleship_rules_keys)}</p>
        </>
    }
}
