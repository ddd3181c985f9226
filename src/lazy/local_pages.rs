fn main() {
    parlour_web::start::<parlour_web::LocalPages>("local-pages");
}
