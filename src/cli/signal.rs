//! The signals that stop the program.

use super::exit::Exit;

/// Listens from now on, and ends at Ctrl-C or SIGTERM, or when the terminal is closed.
#[cfg(unix)]
pub fn stop_signal() -> Result<impl Future<Output = ()>, Exit> {
    use std::io::IsTerminal;

    use futures_util::future::select_all;
    use tokio::signal::unix::{SignalKind, signal};

    let mut kinds = vec![SignalKind::interrupt(), SignalKind::terminate()];
    // `nohup` takes the log off the terminal and ignores SIGHUP, which listening would undo.
    if std::io::stderr().is_terminal() {
        kinds.push(SignalKind::hangup());
    }
    let signals: Result<Vec<_>, _> = kinds.into_iter().map(signal).collect();
    let mut signals = signals.map_err(Exit::cannot_start)?;
    Ok(async move {
        select_all(signals.iter_mut().map(|signal| Box::pin(signal.recv()))).await;
    })
}

/// Listens from now on, and ends at Ctrl-C or Ctrl-Break, or when the window is closed or the
/// machine shuts down. Windows allows five seconds for the last two.
#[cfg(windows)]
pub fn stop_signal() -> Result<impl Future<Output = ()>, Exit> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};

    let mut interrupt = ctrl_c().map_err(Exit::cannot_start)?;
    let mut break_key = ctrl_break().map_err(Exit::cannot_start)?;
    let mut close = ctrl_close().map_err(Exit::cannot_start)?;
    let mut shutdown = ctrl_shutdown().map_err(Exit::cannot_start)?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = break_key.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
