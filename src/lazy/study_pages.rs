fn main() {
    parlour_web::start::<parlour_web::StudyPages>("study-pages");
}
