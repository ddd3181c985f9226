//! Text that comes from outside: pasted, dropped, or picked as a file. Wherever it comes in, an
//! export of My games is sent there instead.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_file::Blob;
use gloo_file::futures::read_as_text;
use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, Element, FileList, HtmlInputElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::use_steady;
use crate::library;

/// Enough of a file to tell an export of My games by.
const START_BYTES: u64 = 256;

/// The text, or why there is none, as the end of a sentence.
pub type Incoming = Result<String, String>;

/// Whether keys and pastes at the target of `event` belong to a field.
pub fn is_typing(event: &Event) -> bool {
    let fields = "textarea, select, input:not([type=checkbox], [type=file], [type=range])";
    event.target_dyn_into::<Element>().is_some_and(|target| target.matches(fields) == Ok(true))
}

/// Takes what is pasted outside a field, and any file that is dropped.
#[hook]
pub fn use_incoming(max_megabytes: usize, ontext: Callback<Incoming>) {
    let ontext = use_steady(ontext);
    use_effect_with((), move |()| {
        let listeners = ["paste", "dragover", "drop"].map(move |kind| {
            let (ontext, options) =
                (ontext.clone(), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(&document(), kind, options, move |event| {
                let transfer = match kind {
                    "paste" => event.unchecked_ref::<ClipboardEvent>().clipboard_data(),
                    _ => event.unchecked_ref::<DragEvent>().data_transfer(),
                };
                let wanted = |transfer: &DataTransfer| {
                    transfer.types().includes(&"Files".into(), 0)
                        || kind == "paste" && !is_typing(event)
                };
                let Some(transfer) = transfer.filter(wanted) else { return };
                event.prevent_default();
                match transfer.get_data("text/plain") {
                    Ok(text) if kind == "paste" && !text.is_empty() => offer_text(text, &ontext),
                    _ => read(transfer.files(), max_megabytes, &ontext),
                }
            })
        });
        || drop(listeners)
    });
}

pub fn file_button(label: &str, max_megabytes: usize, ontext: Callback<Incoming>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        read(input.files(), max_megabytes, &ontext);
        // Picking the same file again is a change too.
        input.set_value("");
    };
    html! { <label class="button file">{label}<input type="file" class="visually-hidden" {onchange} /></label> }
}

fn read(files: Option<FileList>, max_megabytes: usize, ontext: &Callback<Incoming>) {
    let Some((file, count)) = files.and_then(|files| Some((files.get(0)?, files.length()))) else {
        return;
    };
    if count > 1 {
        return ontext.emit(Err(t!(only_one_file).into()));
    }
    let (file, ontext) = (Blob::from(web_sys::Blob::from(file)), ontext.clone());
    spawn_local(async move {
        let start = read_as_text(&file.slice(0, START_BYTES)).await.unwrap_or_default();
        if !library::take_if_export(&start, || file.clone()) {
            ontext.emit(read_text(&file, max_megabytes).await);
        }
    });
}

pub async fn read_text(file: &Blob, max_megabytes: usize) -> Incoming {
    if file.size() > (max_megabytes as u64) << 20 {
        return Err(t!(file_too_large, megabytes = max_megabytes));
    }
    read_as_text(file).await.map_err(|_| t!(file_unreadable).into())
}

/// Hands on pasted or typed `text`, unless it is an export of My games, which goes there.
pub fn offer_text(text: String, ontext: &Callback<Incoming>) {
    if !library::take_if_export(&text, || Blob::new(text.as_str())) {
        ontext.emit(Ok(text));
    }
}
