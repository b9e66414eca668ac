//! One browser's HTTP: a cookie, a connection that is kept open, and headers that a test can forge.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{HandshakeError, WebSocket};

use super::PATIENCE;

pub struct Client {
    pub address: String,
    pub host: String,
    pub origin: Option<String>,
    /// `name=value`, or empty.
    pub cookie: String,
    pub language: &'static str,
    pub connection: Option<BufReader<TcpStream>>,
}

pub struct Response {
    pub status: u16,
    pub headers: HashMap<String, String>,
    pub body: Vec<u8>,
}

impl Response {
    pub fn text(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }
}

impl Client {
    pub fn new(address: &str) -> Self {
        let (host, origin) = (address.to_owned(), Some(format!("http://{address}")));
        Self {
            address: host.clone(),
            host,
            origin,
            cookie: String::new(),
            language: "en",
            connection: None,
        }
    }

    pub fn get(&mut self, path: &str) -> Response {
        self.request(&format!("GET {path}"), "")
    }

    pub fn post(&mut self, path: &str, form: &str) -> Response {
        self.request(&format!("POST {path}"), form)
    }

    /// An error is the status of the refusal.
    pub fn socket(&self) -> Result<WebSocket<TcpStream>, u16> {
        let mut request = format!("ws://{}/socket", self.host).into_client_request().unwrap();
        request.headers_mut().insert("cookie", self.cookie.parse().unwrap());
        if let Some(origin) = &self.origin {
            request.headers_mut().insert("origin", origin.parse().unwrap());
        }
        let config = WebSocketConfig::default().read_buffer_size(16 << 10);
        match tungstenite::client::client_with_config(request, self.connect(), Some(config)) {
            Ok((socket, _)) => Ok(socket),
            Err(HandshakeError::Failure(tungstenite::Error::Http(it))) => Err(it.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// Like a browser, it tries again if the server has closed the connection that it kept.
    fn request(&mut self, start: &str, form: &str) -> Response {
        let Self { host, origin, cookie, language, .. } = &*self;
        let origin =
            origin.as_ref().map_or(String::new(), |origin| format!("Origin: {origin}\r\n"));
        let request = format!(
            "{start} HTTP/1.1\r\nHost: {host}\r\n{origin}Cookie: other=é; {cookie}\r\nAccept-Language: {language}\r\n\
             Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {}\r\n\r\n{form}",
            form.len()
        );
        let kept = self.connection.as_mut().and_then(|it| exchange(it, &request));
        let response = kept.unwrap_or_else(|| {
            let connection = BufReader::new(self.connect());
            exchange(self.connection.insert(connection), &request).unwrap()
        });
        if let Some(cookie) = response.headers.get("set-cookie") {
            self.cookie = cookie.split(';').next().unwrap().to_owned();
        }
        response
    }
}

fn exchange(connection: &mut BufReader<TcpStream>, request: &str) -> Option<Response> {
    connection.get_mut().write_all(request.as_bytes()).ok()?;
    let mut head = connection.lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let status = head.next()?.split(' ').nth(1)?.parse().ok()?;
    let header = |line: String| {
        line.split_once(": ").map(|(name, value)| (name.to_owned(), value.to_owned()))
    };
    let headers: HashMap<_, _> = head.filter_map(header).collect();
    let mut body = vec![0; headers["content-length"].parse().ok()?];
    connection.read_exact(&mut body).ok()?;
    Some(Response { status, headers, body })
}
