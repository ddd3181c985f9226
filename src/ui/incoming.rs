//! Text that comes from outside: pasted, dropped, or picked as a file. Wherever it comes in, an
//! export of My games is sent there instead.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_file::futures::read_as_text;
use gloo_file::{Blob, File};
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

/// Takes what is pasted outside a field, and one file that is dropped, as text.
#[hook]
pub fn use_incoming(max_megabytes: usize, ontext: Callback<Incoming>) {
    use_incoming_files(as_text(max_megabytes, ontext));
}

/// Takes any files that are dropped. What is pasted outside a field is a file without a name.
#[hook]
pub fn use_incoming_files(onfiles: Callback<Vec<File>>) {
    let onfiles = use_steady(onfiles);
    use_effect_with((), move |()| {
        let listeners = ["paste", "dragover", "drop"].map(move |kind| {
            let (onfiles, options) =
                (onfiles.clone(), EventListenerOptions::enable_prevent_default());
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
                let files = match transfer.get_data("text/plain") {
                    Ok(text) if kind == "paste" && !text.is_empty() => vec![text_file(&text)],
                    _ => listed(transfer.files()),
                };
                offer_files(files, &onfiles);
            })
        });
        || drop(listeners)
    });
}

pub fn file_button(label: &str, max_megabytes: usize, ontext: Callback<Incoming>) -> Html {
    file_input(label, false, as_text(max_megabytes, ontext))
}

pub fn files_button(label: &str, onfiles: Callback<Vec<File>>) -> Html {
    file_input(label, true, onfiles)
}

fn file_input(label: &str, multiple: bool, onfiles: Callback<Vec<File>>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        offer_files(listed(input.files()), &onfiles);
        // Picking the same file again is a change too.
        input.set_value("");
    };
    html! { <label class="button file">{label}<input type="file" {multiple} class="visually-hidden" {onchange} /></label> }
}

pub fn text_file(text: &str) -> File {
    File::new("", text)
}

fn listed(files: Option<FileList>) -> Vec<File> {
    files.map(|files| gloo_file::FileList::from(files).to_vec()).unwrap_or_default()
}

/// Hands on `files`, unless they are an export of My games, which goes there.
pub fn offer_files(files: Vec<File>, onfiles: &Callback<Vec<File>>) {
    let onfiles = onfiles.clone();
    spawn_local(async move {
        if let [file] = &files[..] {
            let start = read_as_text(&Blob::slice(file, 0, START_BYTES)).await.unwrap_or_default();
            if library::take_if_export(&start, || file.clone()) {
                return;
            }
        }
        if !files.is_empty() {
            onfiles.emit(files);
        }
    });
}

pub fn as_text(max_megabytes: usize, ontext: Callback<Incoming>) -> Callback<Vec<File>> {
    Callback::from(move |files: Vec<File>| {
        let ontext = ontext.clone();
        spawn_local(async move {
            ontext.emit(match &files[..] {
                [file] => read_text(file, max_megabytes).await,
                _ => Err(t!(only_one_file).into()),
            });
        });
    })
}

pub async fn read_text(file: &Blob, max_megabytes: usize) -> Incoming {
    if file.size() > (max_megabytes as u64) << 20 {
        return Err(t!(file_too_large, megabytes = max_megabytes));
    }
    read_as_text(file).await.map_err(|_| t!(file_unreadable).into())
}

/// Hands on pasted or typed `text`, unless it is an export of My games, which goes there.
pub fn offer_text(text: String, ontext: &Callback<Incoming>) {
    if !library::take_if_export(&text, || text_file(&text)) {
        ontext.emit(Ok(text));
    }
}
