use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{Incoming, button, file_button, offer_text};

const MAX_MEGABYTES: usize = 1;

#[derive(PartialEq, Properties)]
pub struct ImportProps {
    pub label: AttrValue,
    /// Takes the text, and answers with what came of it or with what is wrong with it.
    pub onimport: Callback<String, Result<String, String>>,
}

/// Text that is pasted or comes from a file. Text that is refused stays, to be mended.
#[component]
pub fn Import(ImportProps { label, onimport }: &ImportProps) -> Html {
    let area = use_node_ref();
    let outcome = use_state(|| None);
    let take = Callback::from({
        let (onimport, outcome) = (onimport.clone(), outcome.setter());
        move |text: Result<String, String>| {
            outcome.set(Some(text.and_then(|text| onimport.emit(text))));
        }
    });
    let within_limit = take.reform(|text: Incoming| text.and_then(within_limit));
    let onpaste = Callback::from({
        let area = area.clone();
        move |()| {
            let text =
                area.cast().map(|area: HtmlTextAreaElement| area.value()).unwrap_or_default();
            offer_text(text, &within_limit);
        }
    });
    let onfile = take.reform(|text: Incoming| text.map_err(|cause| t!(not_imported, cause)));
    html! {
        <>
            <label class="field">
                <span>{label}</span>
                <textarea ref={area} class="code" rows="6" spellcheck="false" autocapitalize="off" />
            </label>
            <div class="controls">
                {button(t!(import), "", Some(onpaste))}
                {file_button(t!(import_a_file), MAX_MEGABYTES, onfile)}
            </div>
            if let Some(outcome) = &*outcome {
                <p role="alert" class={classes!(outcome.is_err().then_some("error"))}>
                    {outcome.as_ref().unwrap_or_else(|error| error)}
                </p>
            }
        </>
    }
}

fn within_limit(text: String) -> Incoming {
    let too_large = || t!(text_too_large, megabytes = MAX_MEGABYTES);
    (text.len() <= MAX_MEGABYTES << 20).then_some(text).ok_or_else(too_large)
}
