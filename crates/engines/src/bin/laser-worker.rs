fn main() {
    engines::serve(worker::laser::JOBS);
}
