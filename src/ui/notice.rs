use yew::prelude::*;

use super::button;

#[derive(PartialEq, Properties)]
pub struct NoticeProps {
    pub text: AttrValue,
    /// The label of its button.
    pub action: &'static str,
    pub onaction: Callback<()>,
}

/// A message that stays until it is dealt with.
#[component]
pub fn Notice(NoticeProps { text, action, onaction }: &NoticeProps) -> Html {
    html! {
        <div class="notice" role="alert">
            <p>{text}</p>
            {button(action, "", Some(onaction.clone()))}
        </div>
    }
}
