//! Labelled form fields. The generic ones are thin, so that each costs its bytes only once.

use game::{PerSeat, Seat};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

const MAX_NAME_LENGTH: u32 = 24;

/// One of many values, from a drop-down list.
pub fn choice<T: Clone + PartialEq + 'static>(
    label: &'static str,
    options: impl IntoIterator<Item = (T, String)>,
    current: &T,
    onchange: Callback<T>,
) -> Html {
    drop_down(Options::new(label, options, current, onchange))
}

/// One of a few values, from buttons side by side. The one that is chosen does nothing.
pub fn segments<T: Clone + PartialEq + 'static>(
    label: &'static str,
    options: impl IntoIterator<Item = (T, String)>,
    current: &T,
    onchange: Callback<T>,
) -> Html {
    button_group(Options::new(label, options, current, onchange))
}

#[derive(PartialEq, Properties)]
struct Options {
    label: &'static str,
    texts: Vec<String>,
    selected: Option<usize>,
    onselect: Callback<usize>,
}

impl Options {
    fn new<T: Clone + PartialEq + 'static>(
        label: &'static str,
        options: impl IntoIterator<Item = (T, String)>,
        current: &T,
        onchange: Callback<T>,
    ) -> Self {
        let (values, texts): (Vec<T>, _) = options.into_iter().unzip();
        let selected = values.iter().position(|value| value == current);
        let onselect = Callback::from(move |index: usize| {
            if let Some(value) = values.get(index) {
                onchange.emit(value.clone());
            }
        });
        Self { label, texts, selected, onselect }
    }
}

fn drop_down(options: Options) -> Html {
    html! { <DropDown ..options /> }
}

#[component]
fn DropDown(Options { label, texts, selected, onselect }: &Options) -> Html {
    let node = use_node_ref();
    // Once a person has chosen, a list no longer follows its `selected` attributes.
    use_effect({
        let (node, index) = (node.clone(), selected.map_or(-1, |index| index as i32));
        move || {
            drop(node.cast::<HtmlSelectElement>().inspect(|list| list.set_selected_index(index)))
        }
    });
    let onchange = onselect.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    html! {
        <label class="field">
            <span>{*label}</span>
            <select ref={node} {onchange}>
                for text in texts { <option>{text}</option> }
            </select>
        </label>
    }
}

fn button_group(Options { label, texts, selected, onselect }: Options) -> Html {
    let segment = |(index, text)| {
        let pressed = if selected == Some(index) { "true" } else { "false" };
        let onclick = (selected != Some(index)).then(|| onselect.reform(move |_| index));
        html! { <button type="button" aria-pressed={pressed} {onclick}>{text}</button> }
    };
    html! {
        <div class="segments" role="group" aria-label={label}>
            {for texts.iter().enumerate().map(segment)}
        </div>
    }
}

/// For a form's `onsubmit`: runs `submit` instead of leaving the page.
pub fn on_submit(submit: impl Fn() + 'static) -> Callback<SubmitEvent> {
    Callback::from(move |event: SubmitEvent| {
        event.prevent_default();
        submit();
    })
}

pub fn switch(label: &str, on: bool, onchange: Callback<bool>) -> Html {
    let onchange = onchange.reform(move |_| !on);
    html! {
        <label class="switch"><input type="checkbox" checked={on} {onchange} />{label}</label>
    }
}

#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    pub label: AttrValue,
    pub value: AttrValue,
    pub oninput: Callback<String>,
    /// The `type` of the input.
    #[prop_or("text")]
    pub kind: &'static str,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    #[prop_or_default]
    pub max_length: Option<u32>,
    #[prop_or("off")]
    pub autocomplete: &'static str,
}

#[component]
pub fn TextField(props: &TextFieldProps) -> Html {
    let oninput = props
        .oninput
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class="field">
            <span>{&props.label}</span>
            <input
                type={props.kind}
                value={&props.value}
                placeholder={&props.placeholder}
                maxlength={props.max_length.map(|length| length.to_string())}
                autocomplete={props.autocomplete}
                {oninput}
            />
        </label>
    }
}

/// The fields for the players' `names`. `sides` is what the seats are called.
pub fn player_names(
    sides: PerSeat<&'static str>,
    names: &PerSeat<String>,
    onrename: &Callback<(Seat, String)>,
) -> Html {
    html! {
        <div class="fields">
            for seat in Seat::BOTH {
                <TextField
                    label={t!(name_of_side, side = sides[seat])}
                    value={names[seat].clone()}
                    placeholder={sides[seat]}
                    max_length={MAX_NAME_LENGTH}
                    oninput={onrename.reform(move |name| (seat, name))}
                />
            }
        </div>
    }
}
