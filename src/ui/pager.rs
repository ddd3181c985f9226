use yew::prelude::*;

use super::button;

/// The buttons under a paged list, if it has more than one page.
pub fn pager(page: &UseStateHandle<u32>, more: bool) -> Html {
    pager_to(**page, more, page.setter().to_callback())
}

/// The same, for a list that keeps more than the number of its page.
pub fn pager_to(page: u32, more: bool, onpage: Callback<u32>) -> Html {
    let go = |to: Option<u32>| to.map(|to| onpage.reform(move |()| to));
    html! {
        if more || page > 0 {
            <div class="pager">
                {button(t!(previous), "", go(page.checked_sub(1)))}
                <span class="faint">{t!(page_number, number = page + 1)}</span>
                {button(t!(next), "", go(more.then(|| page + 1)))}
            </div>
        }
    }
}
