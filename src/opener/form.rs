use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::not_opened;
use crate::offers::Topic;
use crate::ui::{ONCE, button, error, files_button, offer_files, text_file};

#[derive(PartialEq, Properties)]
pub struct OpenFormProps {
    pub topic: Topic,
    pub label: &'static str,
    pub example: &'static str,
    pub help: AttrValue,
    /// A link that could not be opened, and why.
    pub refused: Option<(String, String)>,
}

/// A box for text, and a button for files.
#[component]
pub fn OpenForm(
    &OpenFormProps { topic, label, example, ref help, ref refused }: &OpenFormProps,
) -> Html {
    let node = use_node_ref();
    let onopen = Callback::from({
        let node = node.clone();
        move |()| {
            let text = node.cast::<HtmlTextAreaElement>().map(|text| text.value());
            offer_files(vec![text_file(&text.unwrap_or_default())], &topic.offerer());
        }
    });
    html! {
        <>
            <div class="notices">{refused.as_ref().map(|(_, cause)| error(&not_opened(cause)))}</div>
            <label class="field">
                <span>{label}</span>
                <textarea
                    ref={node}
                    rows="4"
                    spellcheck="false"
                    placeholder={example}
                    defaultvalue={refused.as_ref().map(|(link, _)| link.clone())}
                />
            </label>
            <div class="controls">
                {button(t!(open), classes!("primary", ONCE), Some(onopen))}
                {files_button(t!(choose_a_file), topic.offerer())}
            </div>
            <p class="faint">{help}</p>
        </>
    }
}
