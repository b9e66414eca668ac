//! One WebSocket to the gateway.
//!
//! serenity's WebSocket has no timeout and ignores `HTTPS_PROXY`. Here the HTTP client makes the
//! handshake, so the gateway is reached in the same way as the API.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::{Client, StatusCode, Upgraded, Url, header};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::client::generate_key;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};

use super::rest::root_cause;

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
const SEND_TIMEOUT: Duration = Duration::from_secs(2);
/// A large server's `GUILD_CREATE` arrives as one frame.
const MAX_FRAME: usize = 64 << 20;
const READ_BUFFER: usize = 16 << 10;

/// Discord's gateway opcodes.
mod opcode {
    pub const DISPATCH: u8 = 0;
    pub const HEARTBEAT: u8 = 1;
    pub const IDENTIFY: u8 = 2;
    pub const RESUME: u8 = 6;
    pub const RECONNECT: u8 = 7;
    pub const INVALID_SESSION: u8 = 9;
    pub const HELLO: u8 = 10;
    pub const HEARTBEAT_ACK: u8 = 11;
}

pub enum Incoming {
    Event { sequence: u64, kind: String, data: Box<RawValue> },
    Hello { heartbeat_interval: Duration },
    HeartbeatWanted,
    HeartbeatAck,
    Reconnect,
    InvalidSession { is_resumable: bool },
    Unknown,
}

pub enum Outgoing {
    Heartbeat(Option<u64>),
    Identify(Value),
    Resume(Value),
}

/// The connection has ended, with this close code if it had one.
#[derive(Clone, Copy, Debug)]
pub struct Closed(pub Option<u16>);

pub struct Socket(WebSocketStream<Upgraded>);

impl Socket {
    /// Connects and waits for Discord's Hello. Returns the socket and the heartbeat interval.
    pub async fn connect(client: &Client, url: &str) -> Result<(Self, Duration), String> {
        let greeted = async {
            let mut socket = Self::upgrade(client, url).await?;
            match socket.receive().await {
                Ok(Incoming::Hello { heartbeat_interval }) => Ok((socket, heartbeat_interval)),
                _ => Err("it did not say hello".to_owned()),
            }
        };
        let stalled = || format!("the handshake stalled for {} s", HANDSHAKE_TIMEOUT.as_secs());
        timeout(HANDSHAKE_TIMEOUT, greeted).await.map_err(|_| stalled())?
    }

    async fn upgrade(client: &Client, url: &str) -> Result<Self, String> {
        let mut url = Url::parse(&url.replacen("ws", "http", 1)).map_err(|it| it.to_string())?;
        url.query_pairs_mut().append_pair("v", "10").append_pair("encoding", "json");
        let request = client
            .get(url)
            .header(header::CONNECTION, "Upgrade")
            .header(header::UPGRADE, "websocket")
            .header(header::SEC_WEBSOCKET_VERSION, "13")
            .header(header::SEC_WEBSOCKET_KEY, generate_key());
        let response = request.send().await.map_err(root_cause)?;
        if response.status() != StatusCode::SWITCHING_PROTOCOLS {
            return Err(format!("it answered {}", response.status()));
        }
        let stream = response.upgrade().await.map_err(root_cause)?;
        let config = WebSocketConfig::default()
            .max_frame_size(Some(MAX_FRAME))
            .read_buffer_size(READ_BUFFER);
        Ok(Self(WebSocketStream::from_raw_socket(stream, Role::Client, Some(config)).await))
    }

    /// Cancel safe: dropping the future loses no frame.
    pub async fn receive(&mut self) -> Result<Incoming, Closed> {
        match self.0.next().await {
            Some(Ok(Message::Text(text))) => Ok(parse(&text).unwrap_or(Incoming::Unknown)),
            Some(Ok(Message::Close(frame))) => Err(Closed(frame.map(|frame| frame.code.into()))),
            Some(Ok(_)) => Ok(Incoming::Unknown),
            Some(Err(_)) | None => Err(Closed(None)),
        }
    }

    pub async fn send(&mut self, outgoing: Outgoing) -> Result<(), Closed> {
        let (opcode, data) = match outgoing {
            Outgoing::Heartbeat(sequence) => (opcode::HEARTBEAT, json!(sequence)),
            Outgoing::Identify(data) => (opcode::IDENTIFY, data),
            Outgoing::Resume(data) => (opcode::RESUME, data),
        };
        let message = Message::text(json!({ "op": opcode, "d": data }).to_string());
        let sent = timeout(SEND_TIMEOUT, self.0.send(message)).await;
        sent.ok().and_then(Result::ok).ok_or(Closed(None))
    }

    /// Closes the socket and ends the gateway session. Dropping the socket leaves the session open.
    pub async fn close(mut self) {
        let frame = CloseFrame { code: CloseCode::Normal, reason: "".into() };
        let _ = timeout(SEND_TIMEOUT, self.0.close(Some(frame))).await;
    }
}

fn parse(text: &str) -> Option<Incoming> {
    #[derive(Deserialize)]
    struct Frame {
        op: u8,
        s: Option<u64>,
        t: Option<String>,
        d: Option<Box<RawValue>>,
    }

    let Frame { op, s, t, d } = serde_json::from_str(text).ok()?;
    Some(match op {
        opcode::DISPATCH => Incoming::Event { sequence: s?, kind: t?, data: d.unwrap_or_default() },
        opcode::HELLO => {
            let hello: Value = serde_json::from_str(d?.get()).ok()?;
            let heartbeat_interval = Duration::from_millis(hello["heartbeat_interval"].as_u64()?);
            Incoming::Hello { heartbeat_interval }
        }
        opcode::HEARTBEAT => Incoming::HeartbeatWanted,
        opcode::HEARTBEAT_ACK => Incoming::HeartbeatAck,
        opcode::RECONNECT => Incoming::Reconnect,
        opcode::INVALID_SESSION => {
            Incoming::InvalidSession { is_resumable: d.is_some_and(|d| d.get() == "true") }
        }
        _ => Incoming::Unknown,
    })
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use reqwest::{Certificate, Proxy};
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio::net::TcpListener;
    use tokio_rustls::TlsAcceptor;
    use tokio_rustls::rustls::ServerConfig;

    use super::*;
    use crate::discord::rest::client_builder;

    /// The mock proxy also acts as the gateway, so it does not forward the connection.
    #[tokio::test]
    async fn the_gateway_is_reached_through_a_proxy() {
        let identity = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        let certificate = identity.cert.der().clone();
        #[allow(deprecated, reason = "reqwest uses this provider too")]
        let tls = ServerConfig::builder()
            .with_no_client_auth()
            .with_single_cert(vec![certificate.clone()], identity.signing_key.into())
            .unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let proxy = async {
            let (mut stream, mut head) = (listener.accept().await.unwrap().0, Vec::new());
            while !head.ends_with(b"\r\n\r\n") {
                head.push(stream.read_u8().await.unwrap());
            }
            stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await.unwrap();
            let stream = TlsAcceptor::from(Arc::new(tls)).accept(stream).await.unwrap();
            let mut socket = tokio_tungstenite::accept_async(stream).await.unwrap();
            socket.send(r#"{"op":10,"d":{"heartbeat_interval":41250}}"#.into()).await.unwrap();
            (String::from_utf8(head).unwrap().to_lowercase(), socket)
        };
        let client = client_builder(None)
            .proxy(Proxy::https(format!("http://ann:secret@{address}")).unwrap())
            .add_root_certificate(Certificate::from_der(&certificate).unwrap())
            .build()
            .unwrap();

        let url = format!("wss://{address}");
        let ((head, _open), connected) = tokio::join!(proxy, Socket::connect(&client, &url));
        assert!(head.starts_with(&format!("connect {address} ")), "{head}");
        assert!(head.contains("proxy-authorization: basic"), "{head}");
        assert_eq!(connected.unwrap().1, Duration::from_millis(41_250));
    }
}
