//! A stand-in for Discord on loopback: its gateway and its REST API, as strict as the real ones.
//!
//! Whatever Discord would refuse as a mistake, and whatever a well-behaved bot never does, is noted
//! as a violation. A stand-in that is dropped with one fails its test.

mod application;
mod channels;
mod checks;
mod faults;
mod gateway;
mod interactions;
mod objects;
mod openapi;
mod people;
mod rest;
mod world;

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::Router;
use axum::http::StatusCode;
use axum::routing::any;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

pub use self::faults::{Fault, Faults};
pub use self::gateway::Cut;
pub use self::people::{Asked, id_of};
pub use self::world::{
    BOT, BOT_ROLE, ELDERS_ROLE, Id, Message, PLAYERS_ROLE, SERVER, TOKEN, World, permission,
};

/// Generous, since it only runs out when a test fails.
pub const PATIENCE: Duration = Duration::from_secs(60);

struct Shared {
    world: Mutex<World>,
    changed: Condvar,
}

impl Shared {
    fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.world());
        self.changed.notify_all();
        result
    }
}

pub struct StandIn {
    shared: Arc<Shared>,
    url: String,
    _runtime: Runtime,
}

impl StandIn {
    pub fn start() -> Self {
        let mut builder = tokio::runtime::Builder::new_multi_thread();
        let runtime = builder.worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap();
        let world = Mutex::new(World::new(format!("ws://{address}/gateway")));
        let shared = Arc::new(Shared { world, changed: Condvar::new() });
        openapi::load();

        let router = Router::new()
            .route("/gateway", any(gateway::accept))
            .route("/gateway/resume", any(gateway::accept))
            .route("/gateway/gone", any(StatusCode::FORBIDDEN))
            .fallback(rest::handle)
            .layer(axum::extract::DefaultBodyLimit::disable())
            .with_state(Arc::clone(&shared));
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        runtime.spawn(async { axum::serve(listener, router).await });
        Self { shared, url: format!("http://{address}"), _runtime: runtime }
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.shared.world()
    }

    /// Waits until `find` finds something, for at most `patience`.
    pub fn watch<T>(
        &self,
        patience: Duration,
        mut find: impl FnMut(&World) -> Option<T>,
    ) -> Option<T> {
        let end = Instant::now() + patience;
        let mut world = self.world();
        loop {
            assert!(world.violations.is_empty(), "{:#?}", world.violations);
            if let Some(found) = find(&world) {
                return Some(found);
            }
            let pause = end.checked_duration_since(Instant::now())?.min(Duration::from_millis(50));
            world = self.shared.changed.wait_timeout(world, pause).unwrap().0;
        }
    }

    #[track_caller]
    pub fn wait<T>(&self, what: &str, find: impl FnMut(&World) -> Option<T>) -> T {
        let Some(found) = self.watch(PATIENCE, find) else { panic!("waited in vain for {what}") };
        found
    }
}

impl Drop for StandIn {
    fn drop(&mut self) {
        let mut world = self.world();
        world.note_unanswered();
        if std::thread::panicking() {
            eprintln!("{}{:#?}", world.transcript(), world.violations);
        } else {
            assert!(world.violations.is_empty(), "{:#?}", world.violations);
        }
    }
}
