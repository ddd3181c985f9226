fn main() {
    engines::serve(worker::gomoku::JOBS);
}
