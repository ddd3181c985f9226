use protocol::Kind;
use tictactoe::{InvalidSetup, Setup, X};
use yew::prelude::*;

use crate::route::Route;
use crate::text::{Element, Worded, rich};
use crate::ui::{self, TextField, link, on_submit, segments, use_change};

#[derive(PartialEq, Properties)]
pub struct SizesProps {
    pub setup: Setup,
    pub onchange: Callback<Setup>,
}

/// Chooses the size of the board and the length of the line.
#[component]
pub fn Sizes(SizesProps { setup, onchange }: &SizesProps) -> Html {
    let current = setup.with_first(X);
    let typed = use_state(|| Typed::of(current));
    let error = use_state(|| None);
    use_change(current, {
        let (typed, error) = (typed.setter(), error.setter());
        move |_, &setup| {
            typed.set(Typed::of(setup));
            error.set(None);
        }
    });

    let onsubmit = on_submit({
        let (typed, error, onchange) = (typed.clone(), error.setter(), onchange.clone());
        move || {
            let setup = typed.setup();
            error.set(setup.err());
            if let Ok(setup) = setup
                && setup != current
            {
                onchange.emit(setup);
            }
        }
    });
    let edit = |change: fn(Typed, String) -> Typed| {
        let typed = typed.clone();
        Callback::from(move |text| typed.set(change((*typed).clone(), text)))
    };
    let presets =
        [(Setup::CLASSIC, t!(classic).to_owned()), (Setup::GOMOKU, t!(tictactoe_large).to_owned())];
    html! {
        <form class="fields sizes" novalidate=true {onsubmit}>
            {segments(t!(presets), presets, &current, onchange.clone())}
            <TextField
                label={t!(size)}
                kind="number"
                value={typed.size.clone()}
                oninput={edit(|typed, size| Typed { size, ..typed })}
            />
            <TextField
                label={t!(in_a_row)}
                kind="number"
                placeholder={t!(whole_side)}
                value={typed.line.clone()}
                oninput={edit(|typed, line| Typed { line, ..typed })}
            />
            <button>{t!(set_board)}</button>
            {gomoku_pointer(current)}
            if let Some(error) = *error { {ui::error(&error.words())} }
        </form>
    }
}

/// Five in a row on 15 × 15 is a game of its own too.
pub fn gomoku_pointer(setup: Setup) -> Html {
    let gomoku = link(&Kind::Gomoku.words(), "", &Route::Table { kind: Kind::Gomoku });
    html! {
        if setup.with_first(X) == Setup::GOMOKU {
            <p class="faint aside">{rich(&t!(tictactoe_try_gomoku, gomoku = Element(0)), &[gomoku])}</p>
        }
    }
}

#[derive(Clone)]
struct Typed {
    size: String,
    /// Empty for the whole side.
    line: String,
}

impl Typed {
    fn of(setup: Setup) -> Self {
        let line = (setup.line() < setup.size()).then(|| setup.line().to_string());
        Self { size: setup.size().to_string(), line: line.unwrap_or_default() }
    }

    fn setup(&self) -> Result<Setup, InvalidSetup> {
        let size = self.size.trim().parse().or(Err(InvalidSetup::Size))?;
        // What is no number is out of range too.
        let line =
            if self.line.trim().is_empty() { size } else { self.line.trim().parse().unwrap_or(0) };
        Setup::new(size, line, X)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_is_the_whole_side_unless_it_is_given() {
        let setup = |size: &str, line: &str| Typed { size: size.into(), line: line.into() }.setup();
        assert_eq!(setup(" 7", ""), Setup::new(7, 7, X));
        assert_eq!(setup("15", "5"), Ok(Setup::GOMOKU));
        assert_eq!(setup("-3", ""), Err(InvalidSetup::Size));
        assert_eq!(setup("4", "3.5"), Err(InvalidSetup::Line { size: 4 }));
    }
}
