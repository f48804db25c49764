//! One kept connection to the server, light enough to have thousands of them.

use std::io;

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

pub(crate) struct Wire {
    stream: BufReader<TcpStream>,
    /// The last byte of the address that a proxy would name.
    pub(crate) client: u8,
}

impl Wire {
    pub(crate) async fn to(url: &str) -> Self {
        let stream = TcpStream::connect(url.trim_start_matches("http://"))
            .await
            .unwrap();
        stream.set_nodelay(true).unwrap();
        Self {
            stream: BufReader::new(stream),
            client: 0,
        }
    }

    /// Sends a request such as `GET /healthz`. Fails if the server is gone, and panics if it
    /// refuses.
    pub(crate) async fn send(
        &mut self,
        request: &str,
        token: &str,
        body: &Value,
    ) -> io::Result<Vec<u8>> {
        let body = if body.is_null() {
            String::new()
        } else {
            body.to_string()
        };
        let client = self.client;
        let headers = format!(
            "host: localhost\r\nx-forwarded-for: 192.0.2.{client}\r\nauthorization: Bearer {token}\r\ncontent-length: {}",
            body.len()
        );
        self.stream
            .write_all(format!("{request} HTTP/1.1\r\n{headers}\r\n\r\n{body}").as_bytes())
            .await?;
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            if self.stream.read_line(&mut head).await? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        let length = head
            .lines()
            .find_map(|line| line.strip_prefix("content-length: "))
            .unwrap();
        let mut answer = vec![0; length.parse().unwrap()];
        self.stream.read_exact(&mut answer).await?;
        assert!(
            head.starts_with("HTTP/1.1 2"),
            "{request} {body}: {}",
            String::from_utf8_lossy(&answer)
        );
        Ok(answer)
    }

    /// As [`send`](Self::send), and reads the answer.
    pub(crate) async fn ask(
        &mut self,
        request: &str,
        token: &str,
        body: &Value,
    ) -> io::Result<Value> {
        Ok(serde_json::from_slice(
            &self.send(request, token, body).await?,
        )?)
    }

    /// A game between two people: its id, and the tokens of left and right.
    pub(crate) async fn start_friends(&mut self) -> io::Result<(String, [String; 2])> {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let created = self
            .ask(
                "POST /api/games",
                "",
                &json!({ "opponent": "friend", "side": "left" }),
            )
            .await?;
        let id = text(&created["id"]);
        let joined = self
            .ask(
                &format!("POST /api/games/{id}/join"),
                "",
                &json!({ "invite": created["invite"] }),
            )
            .await?;
        Ok((id, [text(&created["token"]), text(&joined["token"])]))
    }
}
