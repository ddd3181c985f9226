//! The browser app. `docs/architecture.md` is the map.

mod annex;
mod app;
pub mod backgammon;
pub mod battleship;
pub mod browser;
mod frame;
#[cfg(test)]
mod fuzz;
mod invite;
pub mod kept;
mod laser;
mod online;
pub mod reversi;
pub mod route;
pub mod stopwatch;
pub mod storage;
pub mod table;
pub mod thought;
mod tictactoe;
pub mod ui;

pub use annex::Annex;
pub use app::App;

/// Draws `Root` in the element of `index.html` that has this `id`.
pub fn start<Root: yew::BaseComponent<Properties = ()>>(id: &str) {
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        let _ = browser::element("crashed").remove_attribute("hidden");
    }));
    yew::Renderer::<Root>::with_root(browser::element(id)).render();
}
