use yew::prelude::*;

use super::button;

/// The buttons under a paged list, if it has more than one page.
pub fn pager(page: &UseStateHandle<u32>, more: bool) -> Html {
    let go = |to: Option<u32>| to.map(|to| page.setter().to_callback().reform(move |()| to));
    html! {
        if more || **page > 0 {
            <div class="pager">
                {button("Previous", "", go(page.checked_sub(1)))}
                <span class="faint">{"Page "}{**page + 1}</span>
                {button("Next", "", go(more.then(|| **page + 1)))}
            </div>
        }
    }
}
