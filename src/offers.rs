//! Files that one page hands to another, whose module may not have loaded yet.

use gloo_events::EventListener;
use gloo_file::File;
use gloo_utils::window;
use protocol::Kind;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::browser;
use crate::ui::use_steady;

#[wasm_bindgen(js_namespace = offers)]
extern "C" {
    /// A `Map` in `static/boot.js`.
    fn set(topic: &str, files: Vec<web_sys::File>);
    fn get(topic: &str) -> Option<Vec<web_sys::File>>;
    fn delete(topic: &str);
}

/// What the files are. It is also the event of the window that announces them.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    /// Of My games.
    Export,
    Games(Kind),
}

impl Topic {
    fn name(self) -> String {
        match self {
            Self::Export => "parlour-import".into(),
            Self::Games(kind) => format!("parlour-{kind}-games"),
        }
    }

    pub fn offer(self, files: &[File]) {
        set(
            &self.name(),
            files.iter().map(|file| AsRef::<web_sys::File>::as_ref(file).clone()).collect(),
        );
        browser::announce(&self.name());
    }

    pub fn offerer(self) -> Callback<Vec<File>> {
        Callback::from(move |files: Vec<File>| self.offer(&files))
    }

    pub fn watch(self, onoffer: impl Fn() + 'static) -> EventListener {
        EventListener::new(&window(), self.name(), move |_| onoffer())
    }
}

/// Takes the files that are waiting, and all that are offered later.
#[hook]
pub fn use_offers(topic: Topic, onfiles: Callback<Vec<File>>) {
    let onfiles = use_steady(onfiles);
    use_effect_with((), move |()| {
        let take = move || {
            if let Some(files) = get(&topic.name()) {
                delete(&topic.name());
                onfiles.emit(files.into_iter().map(File::from).collect());
            }
        };
        take();
        let listener = topic.watch(take);
        || drop(listener)
    });
}
