fn main() {
    engines::serve(worker::battleship::JOBS);
}
