fn main() {
    parlour_web::start::<parlour_web::OnlinePages>("online-pages");
}
