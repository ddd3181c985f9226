use std::path::PathBuf;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{Html, Response};
use axum::routing::get;
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;

/// Boards are laid out with `style` attributes, which can run nothing.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; \
    base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub fn routes(site: PathBuf) -> Router {
    Router::new()
        .route("/", get(page))
        .route("/index.html", get(page))
        .fallback_service(ServeDir::new(&site))
        .layer(CompressionLayer::new())
        .with_state(site)
}

/// The mark tells the page that it has a server, so a static site never has to ask and fail.
async fn page(State(site): State<PathBuf>) -> Result<Html<String>, StatusCode> {
    let page = tokio::fs::read_to_string(site.join("index.html")).await;
    let marked = r#"<meta name="parlour-server" content=""></head>"#;
    Ok(Html(page.or(Err(StatusCode::NOT_FOUND))?.replacen("</head>", marked, 1)))
}

pub async fn add_headers(request: Request, next: Next) -> Response {
    let path = request.uri().path();
    // The folder is named after its content, so nothing in it ever changes.
    let (is_asset, is_api) = (path.starts_with("/assets-"), path.starts_with("/api/"));
    let mut response = next.run(request).await;
    let caching = match response.status() {
        StatusCode::OK | StatusCode::NOT_MODIFIED if is_asset => {
            "public, max-age=31536000, immutable"
        }
        _ if is_api => "no-store",
        _ => "no-cache",
    };
    let headers = [
        (CACHE_CONTROL, caching),
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "same-origin"),
    ];
    response
        .headers_mut()
        .extend(headers.map(|(name, text)| (name, HeaderValue::from_static(text))));
    response
}
