//! The `zxw` program.

fn main() -> std::process::ExitCode {
    zxw::main()
}
