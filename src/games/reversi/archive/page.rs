use js_sys::Date;
use reversi::{BLACK, WHITE, write_link};
use reversi_engine::Level;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::{Action, Archive, Entry, MAX_GAMES};
use crate::browser;
use crate::games::reversi::links::{Caption, review, tool_links};
use crate::games::reversi::opener::MAX_MEGABYTES;
use crate::storage::use_store;
use crate::ui::{Incoming, Notice, button, file_button, use_incoming, use_title};

#[component]
pub fn ArchivePage() -> Html {
    use_title("Reversi archive".into());
    let archive = use_store::<Archive>();
    let report = use_state(|| None::<String>);
    let removed = use_state(|| None::<Entry>);

    let onimport = Callback::from({
        let (archive, report) = (archive.clone(), report.setter());
        move |incoming: Incoming| {
            let news =
                incoming.and_then(|text| archive.news_in(&text).map_err(|why| why.to_string()));
            report.set(Some(match news {
                Ok(games) => {
                    let report = format!("New games imported: {}.", games.len());
                    archive.dispatch(Action::Add(games));
                    report
                }
                Err(cause) => format!("Nothing was imported: {cause}."),
            }));
        }
    });
    use_incoming(MAX_MEGABYTES, onimport.clone());
    let onexport = (!archive.0.is_empty()).then(|| {
        let archive = archive.clone();
        Callback::from(move |()| browser::download("parlour-reversi.json", &archive.export()))
    });
    let onremove = archive.callback({
        let removed = removed.setter();
        move |game: Entry| {
            let began = game.began;
            removed.set(Some(game));
            Action::Remove(began)
        }
    });
    let undo = (*removed).clone().map(|game| {
        let onaction = archive.callback(move |()| {
            removed.set(None);
            Action::Add(vec![game.clone()])
        });
        html! { <Notice text="The game was deleted." action="Undo" {onaction} /> }
    });
    let report = (*report).clone().map(|text| {
        html! { <Notice {text} action="Dismiss" onaction={move |()| report.set(None)} /> }
    });
    html! {
        <div class="sheet library">
            <h1>{"Reversi archive"}</h1>
            {tool_links()}
            <p class="faint">{format!(
                "{} of at most {MAX_GAMES} finished games, kept in this browser. The oldest give way \
                 at that limit, or when a running game needs the room: export them to keep them.",
                archive.0.len(),
            )}</p>
            <div class="controls">
                {button("Export", "", onexport)}
                {file_button("Import", MAX_MEGABYTES, onimport)}
            </div>
            <div class="notices">{archive.notice()}{report}{undo}</div>
            {results(&archive)}
            if !archive.0.is_empty() {
                <div class="card">
                    <table aria-label="Games">
                        <tr>for title in ["Date", "Game", "Discs", "Delete"] { <th scope="col">{title}</th> }</tr>
                        for game in archive.0.iter().rev() { {row(game, &onremove)} }
                    </table>
                </div>
            }
        </div>
    }
}

fn results(archive: &Archive) -> Option<Html> {
    let levels = Level::all().map(|level| (level, archive.results(level)));
    let met: Vec<_> = levels.filter(|(_, results)| *results != [0; 3]).collect();
    (!met.is_empty()).then(|| html! {
        <div class="card">
            <table aria-label="Results by level">
                <tr>for title in ["Level", "Won", "Drawn", "Lost"] { <th scope="col">{title}</th> }</tr>
                for (level, results) in met {
                    <tr>
                        <th scope="row">{format!("{} · {}", level.number(), level.name())}</th>
                        for count in results { <td>{count}</td> }
                    </tr>
                }
            </table>
        </div>
    })
}

fn row(game: &Entry, onremove: &Callback<Entry>) -> Html {
    let caption = Caption::of(&game.names, game.computer);
    let title = caption.title.clone();
    let link = write_link(&game.history.record());
    let date = Date::new(&(game.began as f64).into());
    let [black, white] = [BLACK, WHITE].map(|seat| game.history.state().discs(seat).len());
    let game = game.clone();
    html! {
        <tr key={game.began}>
            <td>{String::from(date.to_locale_date_string("default", &JsValue::UNDEFINED))}</td>
            <td>{button(&title, "link", Some(Callback::from(move |()| review(link.clone(), &caption))))}</td>
            <td>{format!("{black}–{white}")}</td>
            <td>
                <button type="button" class="link" aria-label={format!("Delete {title}")} onclick={onremove.reform(move |_| game.clone())}>{"×"}</button>
            </td>
        </tr>
    }
}
