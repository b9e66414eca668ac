//! The signals that stop the program.

use super::exit::Exit;

/// Listens from now on, and ends at Ctrl-C or SIGTERM.
#[cfg(unix)]
pub fn stop_signal() -> Result<impl Future<Output = ()>, Exit> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt()).map_err(Exit::cannot_start)?;
    let mut terminate = signal(SignalKind::terminate()).map_err(Exit::cannot_start)?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// Listens from now on, and ends at Ctrl-C.
#[cfg(windows)]
pub fn stop_signal() -> Result<impl Future<Output = ()>, Exit> {
    let mut interrupt = tokio::signal::windows::ctrl_c().map_err(Exit::cannot_start)?;
    Ok(async move {
        interrupt.recv().await;
    })
}
