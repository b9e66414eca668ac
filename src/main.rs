fn main() -> std::process::ExitCode {
    cunkou::run()
}
