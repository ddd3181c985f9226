use yew::prelude::*;

use super::use_title;

#[derive(PartialEq, Properties)]
struct MessagePageProps {
    title: &'static str,
    text: String,
    children: Html,
}

/// A page that only says why there is nothing else, and offers a way on.
pub fn message_page(title: &'static str, text: &str, way_on: Html) -> Html {
    html! { <MessagePage {title} text={text.to_owned()}>{way_on}</MessagePage> }
}

#[component]
fn MessagePage(MessagePageProps { title, text, children }: &MessagePageProps) -> Html {
    use_title((*title).into());
    html! { <div class="page"><h1>{*title}</h1><p role="status">{text}</p>{children.clone()}</div> }
}
