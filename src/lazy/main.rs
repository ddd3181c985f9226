fn main() {
    parlour_web::start::<parlour_web::LazyPages>("lazy-pages");
}
