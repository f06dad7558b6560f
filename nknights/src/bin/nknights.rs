//! Article 1's N knights. The algorithm is in `src/lessons/knights.rs`.

fn main() -> std::process::ExitCode {
    nknights::main()
}
