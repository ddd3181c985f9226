//! Soft, synthesised sounds.

use std::cell::LazyCell;

use gloo_timers::callback::Timeout;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use crate::storage::{self, Preferences, Versioned};

#[derive(Clone, Copy, PartialEq)]
pub enum Sound {
    Place,
    Pass,
    End,
    /// A game's own sound.
    Tones(&'static [Tone]),
}

/// A note that glides from one pitch to another as it dies away.
#[derive(Clone, Copy, PartialEq)]
pub struct Tone {
    pub start_s: f32,
    pub length_s: f32,
    pub from_hz: f32,
    pub to_hz: f32,
}

pub const fn tone(start_s: f32, length_s: f32, from_hz: f32, to_hz: f32) -> Tone {
    Tone { start_s, length_s, from_hz, to_hz }
}

impl Sound {
    fn tones(self) -> &'static [Tone] {
        const PLACE: [Tone; 2] = [tone(0.0, 0.07, 420.0, 160.0), tone(0.0, 0.03, 1400.0, 700.0)];
        const PASS: [Tone; 3] =
            [PLACE[0], tone(0.15, 0.2, 440.0, 440.0), tone(0.3, 0.3, 349.0, 349.0)];
        const END: [Tone; 3] = [
            tone(0.0, 0.4, 392.0, 392.0),
            tone(0.12, 0.4, 494.0, 494.0),
            tone(0.24, 0.7, 587.0, 587.0),
        ];
        match self {
            Self::Place => &PLACE,
            Self::Pass => &PASS,
            Self::End => &END,
            Self::Tones(tones) => tones,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SoundSettings {
    pub muted: bool,
}

impl Versioned for SoundSettings {}

impl Preferences for SoundSettings {
    const NAME: &'static str = "sound";
}

thread_local! {
    static CONTEXT: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
}

pub fn play(sound: Sound) {
    if storage::peek().is_some_and(|SoundSettings { muted }| muted) {
        return;
    }
    // Opening the audio device takes longer than a frame, so the move is painted first.
    Timeout::new(20, move || {
        CONTEXT.with(|context| {
            if let Some(context) = &**context {
                // A game without sound is still a game.
                let _ = context.resume();
                let _ = sound.tones().iter().try_for_each(|tone| schedule(context, tone));
            }
        });
    })
    .forget();
}

fn schedule(context: &AudioContext, tone: &Tone) -> Result<(), JsValue> {
    let start = context.current_time() + f64::from(tone.start_s);
    let end = start + f64::from(tone.length_s);
    let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.set_type(OscillatorType::Triangle);
    oscillator.frequency().set_value_at_time(tone.from_hz, start)?;
    oscillator.frequency().exponential_ramp_to_value_at_time(tone.to_hz, end)?;
    envelope.gain().set_value_at_time(0.14, start)?;
    envelope.gain().exponential_ramp_to_value_at_time(0.001, end)?;
    oscillator
        .connect_with_audio_node(&envelope)?
        .connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
