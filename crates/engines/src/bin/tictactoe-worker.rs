fn main() {
    engines::serve(worker::tictactoe::JOBS);
}
