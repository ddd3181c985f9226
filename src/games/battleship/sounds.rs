use battleship::{Deed, Impact, Power, Shot, View};
use yew::prelude::*;

use crate::ui::sound::{self, Sound, Tone, tone};
use crate::ui::use_change;

const SPLASH: [Tone; 3] =
    [tone(0.0, 0.16, 900.0, 200.0), tone(0.12, 0.08, 300.0, 800.0), tone(0.2, 0.07, 400.0, 1000.0)];
/// Low notes that beat against each other rumble.
const EXPLOSION: [Tone; 4] = [
    tone(0.0, 0.08, 1200.0, 150.0),
    tone(0.0, 0.6, 170.0, 40.0),
    tone(0.01, 0.55, 143.0, 47.0),
    tone(0.03, 0.5, 111.0, 33.0),
];
const SINKING: [Tone; 7] = [
    EXPLOSION[0],
    EXPLOSION[1],
    EXPLOSION[2],
    tone(0.3, 1.1, 330.0, 60.0),
    tone(0.8, 0.07, 300.0, 700.0),
    tone(0.95, 0.07, 250.0, 600.0),
    tone(1.1, 0.07, 200.0, 500.0),
];
const SONAR: [Tone; 2] = [tone(0.0, 0.6, 1320.0, 1290.0), tone(0.45, 0.5, 990.0, 970.0)];
const SHIELD_RAISED: [Tone; 2] = [tone(0.0, 0.45, 220.0, 660.0), tone(0.05, 0.45, 330.0, 990.0)];
const RICOCHET: [Tone; 2] = [tone(0.0, 0.3, 2200.0, 900.0), tone(0.0, 0.4, 1570.0, 1500.0)];

/// Sounds each new entry of the log, and the end of the battle.
#[hook]
pub fn use_sounds(view: &View) {
    let latest = view.log.last().map(|entry| sound_of(&entry.deed));
    let over = view.status.is_over();
    use_change(view.log.len(), move |before, now| {
        if let Some(latest) = latest.filter(|_| now > before) {
            sound::play(latest);
            if over {
                sound::play(Sound::End);
            }
        }
    });
}

fn sound_of(deed: &Deed) -> Sound {
    let any = |test: fn(Impact) -> bool| deed.shots().iter().any(|&Shot(_, impact)| test(impact));
    Sound::Tones(match deed.power() {
        _ if *deed == Deed::TimedOut => return Sound::Pass,
        Some(Power::Shield) => &SHIELD_RAISED,
        Some(Power::Scan) => &SONAR,
        _ if any(|impact| matches!(impact, Impact::Sunk(_))) => &SINKING,
        _ if any(|impact| impact == Impact::Hit) => &EXPLOSION,
        _ if any(|impact| impact == Impact::Shielded) => &RICOCHET,
        _ => &SPLASH,
    })
}
