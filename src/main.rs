fn main() {
    parlour_web::start::<parlour_web::App>("app");
}
