use gloo_events::EventListener;
use gloo_utils::{document, window};
use web_sys::{Element, HtmlDialogElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::Icon;
use crate::browser;

/// The class of a button that also closes the sheets that it is in. A link always does.
pub const CLOSES: &str = "closes";

const CHANGED: &str = "parlour-sheet";

/// Tells `onchange` whether a sheet is open over the page, now and whenever that changes.
#[hook]
pub fn use_open_sheets(onchange: Callback<bool>) {
    use_effect_with((), |()| {
        let tell =
            move || onchange.emit(matches!(document().query_selector("dialog"), Ok(Some(_))));
        tell();
        let listener = EventListener::new(&window(), CHANGED, move |_| tell());
        || drop(listener)
    });
}

/// The sheet may be another module's, so it goes as an event of the window, once it is drawn.
fn announce() {
    spawn_local(async { browser::announce(CHANGED) });
}

#[derive(PartialEq, Properties)]
struct SheetProps {
    face: Html,
    class: &'static str,
    title: AttrValue,
    children: Html,
}

/// A button that shows `face`, and opens `content` over the page.
pub fn sheet(face: Html, class: &'static str, title: &str, content: Html) -> Html {
    html! { <Sheet {face} {class} title={title.to_owned()}>{content}</Sheet> }
}

/// The one menu of a page.
pub fn menu(entries: Html) -> Html {
    let title = t!(menu);
    sheet(Icon::MENU.with(title), "tool", title, html! { <div class="menu">{entries}</div> })
}

/// An entry of a [`menu`] that opens a sheet of its own.
pub fn entry(title: &str, content: Html) -> Html {
    sheet(title.into(), "entry", title, content)
}

#[component]
fn Sheet(SheetProps { face, class, title, children }: &SheetProps) -> Html {
    let (is_open, node) = (use_state(|| false), use_node_ref());
    use_effect_with((*is_open, node.clone()), |(_, node)| {
        let dialog = node.cast::<HtmlDialogElement>();
        if let Some(dialog) = &dialog {
            let _ = dialog.show_modal();
            announce();
        }
        move || dialog.iter().for_each(|_| announce())
    });
    let dialog = node.clone();
    let onclick = move |event: MouseEvent| {
        let target: Element = event.target_unchecked_into();
        let closer = target.closest(&format!("dialog a, .{CLOSES}:not([aria-disabled])"));
        // The dialog is filled by its content, so a click on itself is one on its backdrop.
        let dialog = dialog.cast::<HtmlDialogElement>();
        dialog
            .filter(|it| ***it == target || matches!(closer, Ok(Some(_))))
            .inspect(|it| it.close());
    };
    let onopen = is_open.setter().to_callback();
    html! {
        <>
            <button type="button" class={*class} aria-haspopup="dialog" onclick={onopen.reform(|_| true)}>{face.clone()}</button>
            if *is_open {
                <dialog ref={node} aria-label={title} {onclick} onclose={onopen.reform(|_| false)}>
                    <div class="stack">
                        // With the focus on its first control, a long sheet would open at its end.
                        <h2 tabindex="-1">{title}</h2>
                        {children.clone()}
                        <button type="button" class={classes!("close", CLOSES)}>{t!(close)}</button>
                    </div>
                </dialog>
            }
        </>
    }
}
