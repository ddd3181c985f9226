use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::button;
use crate::browser;

#[derive(PartialEq, Properties)]
pub struct CopyFieldProps {
    pub label: AttrValue,
    pub text: AttrValue,
    /// Also offers the system's ways of sending it, where there are any.
    #[prop_or_default]
    pub sendable: bool,
}

/// Text to take away. It is shown as well as copied, since not every page may use the clipboard.
#[component]
pub fn CopyField(CopyFieldProps { label, text, sendable }: &CopyFieldProps) -> Html {
    let input = use_node_ref();
    let copied = use_state(|| None);
    let caption = if copied.as_ref() == Some(text) { t!(copied) } else { t!(copy) };
    let oncopy = Callback::from({
        let (input, text) = (input.clone(), text.clone());
        move |()| {
            input.cast::<HtmlInputElement>().inspect(|input| input.select());
            let (copied, text) = (copied.clone(), text.clone());
            spawn_local(async move { copied.set(browser::copy(&text).await.then_some(text)) });
        }
    });
    let sent = text.clone();
    let onsend = (*sendable && browser::can_share())
        .then(|| Callback::from(move |()| browser::share(&sent)));
    html! {
        <div class="field-row">
            <label class="field">
                <span>{label}</span>
                <input ref={input} type="text" readonly=true value={text} />
            </label>
            {button(caption, (*sendable && onsend.is_none()).then_some("primary"), Some(oncopy))}
            if onsend.is_some() { {button(t!(send), "primary", onsend)} }
        </div>
    }
}
