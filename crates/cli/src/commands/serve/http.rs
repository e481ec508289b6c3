//! One request and its response. The head is read first, so that a request can be refused before its body is taken in.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

/// A browser sends the cookies of every other server on this machine too.
const LARGEST_HEAD_BYTES: u64 = 64 << 10;
const MOST_HEADERS: usize = 100;
/// Room for the largest solution, with JSON's escapes.
const LARGEST_BODY_MB: usize = 4;
const PATIENCE: Duration = Duration::from_secs(30);
/// After a response, this much more of a refused body is read and dropped, for as long as it keeps coming.
const MOST_DROPPED_BYTES: u64 = 64 << 20;
const PATIENCE_WHEN_DONE: Duration = Duration::from_secs(1);

/// The page loads and calls only this server, and no other page may frame it or embed its files.
/// CodeMirror writes its own style sheets.
const GUARDING_HEADERS: &str = "Content-Security-Policy: default-src 'self'; style-src 'self' 'unsafe-inline'; \
img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r
Cross-Origin-Resource-Policy: same-origin\r
Cross-Origin-Opener-Policy: same-origin\r
Referrer-Policy: same-origin\r
X-Content-Type-Options: nosniff\r
Cache-Control: no-store\r
Connection: close\r
";

pub const OK: &str = "200 OK";
pub const BAD_REQUEST: &str = "400 Bad Request";
pub const FORBIDDEN: &str = "403 Forbidden";
pub const NOT_FOUND: &str = "404 Not Found";
const TOO_LARGE: &str = "413 Content Too Large";
const HEAD_TOO_LARGE: &str = "431 Request Header Fields Too Large";

#[derive(Debug)]
pub struct Refusal {
    pub status: &'static str,
    pub message: String,
}

impl Refusal {
    pub fn new(status: &'static str, message: impl Into<String>) -> Self {
        Self { status, message: message.into() }
    }
}

#[derive(Default)]
pub struct Head {
    pub method: String,
    pub path: String,
    pub query: String,
    /// The names are in lower case.
    pub headers: Vec<(String, String)>,
}

impl Head {
    /// Each value of the header with this name.
    pub fn values(&self, name: &str) -> Vec<&str> {
        self.headers.iter().filter(|(own, _)| own == name).map(|(_, value)| value.as_str()).collect()
    }
}

pub struct Connection {
    reader: BufReader<TcpStream>,
}

impl Connection {
    pub fn new(stream: TcpStream) -> Self {
        _ = stream.set_nodelay(true);
        _ = stream.set_read_timeout(Some(PATIENCE));
        _ = stream.set_write_timeout(Some(PATIENCE));
        Self { reader: BufReader::new(stream) }
    }

    pub fn stream(&self) -> &TcpStream {
        self.reader.get_ref()
    }

    /// None if the other end sent nothing, as a browser does that opens a connection ahead of need.
    pub fn read_head(&mut self) -> Result<Option<Head>, Refusal> {
        let mut bytes = Vec::new();
        let mut limited = (&mut self.reader).take(LARGEST_HEAD_BYTES);
        while let Ok(1..) = limited.read_until(b'\n', &mut bytes) {
            // An empty line ends the head.
            if bytes.ends_with(b"\r\n\r\n") {
                break;
            }
        }
        if bytes.is_empty() {
            return Ok(None);
        }
        let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(&bytes) {
            Ok(httparse::Status::Complete(_)) => {}
            _ if limited.limit() == 0 => return Err(Refusal::new(HEAD_TOO_LARGE, "the request's head is too large")),
            _ => return Err(Refusal::new(BAD_REQUEST, "this is no HTTP request")),
        }
        let target = request.path.unwrap_or_default();
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let header =
            |header: &httparse::Header| (header.name.to_lowercase(), String::from_utf8_lossy(header.value).into());
        Ok(Some(Head {
            method: request.method.unwrap_or_default().into(),
            path: path.into(),
            query: query.into(),
            headers: request.headers.iter().map(header).collect(),
        }))
    }

    pub fn read_body(&mut self, head: &Head) -> Result<Vec<u8>, Refusal> {
        let Some(length) = head.values("content-length").first().and_then(|length| length.parse().ok()) else {
            return Err(Refusal::new(BAD_REQUEST, "the request must give its Content-Length"));
        };
        if length > LARGEST_BODY_MB << 20 {
            let message = format!("the request is over the limit of {LARGEST_BODY_MB} MB; make the text smaller");
            return Err(Refusal::new(TOO_LARGE, message));
        }
        let mut body = vec![0; length];
        self.reader.read_exact(&mut body).map_err(|_| Refusal::new(BAD_REQUEST, "the request ends too soon"))?;
        Ok(body)
    }

    /// Nothing can be done about a browser that has gone, so no write reports a failure.
    pub fn respond(&self, status: &str, content_type: &str, body: &[u8]) {
        let length = body.len();
        let head = format!("HTTP/1.1 {status}\r\nContent-Type: {content_type}\r\nContent-Length: {length}\r\n");
        self.write(&[head.as_bytes(), GUARDING_HEADERS.as_bytes(), b"\r\n", body].concat());
    }

    /// The body is whatever `write` adds until the connection ends.
    pub fn begin_stream(&self) {
        self.write(format!("HTTP/1.1 {OK}\r\nContent-Type: application/x-ndjson\r\n{GUARDING_HEADERS}\r\n").as_bytes());
    }

    pub fn write(&self, bytes: &[u8]) {
        _ = self.stream().write_all(bytes);
    }
}

impl Drop for Connection {
    /// Closing with bytes unread would reset the connection, and the browser would never see why it was refused.
    fn drop(&mut self) {
        _ = self.stream().shutdown(Shutdown::Write);
        _ = self.stream().set_read_timeout(Some(PATIENCE_WHEN_DONE));
        _ = io::copy(&mut (&mut self.reader).take(MOST_DROPPED_BYTES), &mut io::sink());
    }
}
