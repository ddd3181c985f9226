use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::button;
use crate::browser;

#[derive(PartialEq, Properties)]
pub struct CopyFieldProps {
    pub label: AttrValue,
    pub text: AttrValue,
}

/// Text to take away. It is shown as well as copied, since not every page may use the clipboard.
#[component]
pub fn CopyField(CopyFieldProps { label, text }: &CopyFieldProps) -> Html {
    let input = use_node_ref();
    let copied = use_state(|| None);
    let caption = if copied.as_ref() == Some(text) { "Copied" } else { "Copy" };
    let oncopy = Callback::from({
        let (input, text) = (input.clone(), text.clone());
        move |()| {
            input.cast::<HtmlInputElement>().inspect(|input| input.select());
            let (copied, text) = (copied.clone(), text.clone());
            spawn_local(async move { copied.set(browser::copy(&text).await.then_some(text)) });
        }
    });
    html! {
        <div class="field-row">
            <label class="field">
                <span>{label}</span>
                <input ref={input} type="text" readonly=true value={text} />
            </label>
            {button(caption, "", Some(oncopy))}
        </div>
    }
}
