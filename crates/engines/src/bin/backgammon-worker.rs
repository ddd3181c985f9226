fn main() {
    engines::serve(worker::backgammon::JOBS);
}
