//! A connection that gives up on a peer who does not read.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep};

pub(super) struct Stream<Guard> {
    stream: TcpStream,
    /// Kept for as long as the connection is open, also after a WebSocket has taken it over.
    _guard: Guard,
    patience: Duration,
    /// Runs while there is no room to write.
    stall: Option<Pin<Box<Sleep>>>,
}

impl<Guard> Stream<Guard> {
    pub(super) fn new(stream: TcpStream, guard: Guard, patience: Duration) -> Self {
        Self {
            stream,
            _guard: guard,
            patience,
            stall: None,
        }
    }
}

impl<Guard: Unpin> AsyncRead for Stream<Guard> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        task: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_read(task, buffer)
    }
}

impl<Guard: Unpin> AsyncWrite for Stream<Guard> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        task: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        if let Poll::Ready(written) = Pin::new(&mut self.stream).poll_write(task, bytes) {
            self.stall = None;
            return Poll::Ready(written);
        }
        let patience = self.patience;
        ready!(
            self.stall
                .get_or_insert_with(|| Box::pin(sleep(patience)))
                .as_mut()
                .poll(task)
        );
        // The system would otherwise keep what is unsent, and go on trying.
        self.stream.set_zero_linger()?;
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }

    fn poll_flush(mut self: Pin<&mut Self>, task: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(task)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, task: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(task)
    }
}
