fn main() {
    engines::serve(worker::reversi::JOBS);
}
