//! Standard output, buffered in large blocks.

use std::io::{self, BufWriter, IsTerminal, Write};

const BLOCK: usize = 128 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    Terminal,
    /// Has a reader, who can end an endless listing.
    Pipe,
    File,
}

pub struct Output {
    writer: BufWriter<Sink>,
    pub destination: Destination,
}

impl Output {
    pub fn stdout() -> io::Result<Self> {
        let (sink, is_pipe) = platform::open()?;
        let destination = match () {
            () if io::stdout().is_terminal() => Destination::Terminal,
            () if is_pipe => Destination::Pipe,
            () => Destination::File,
        };
        Ok(Self {
            writer: BufWriter::with_capacity(BLOCK, Sink(sink)),
            destination,
        })
    }

    /// Prepares for a long listing. In a wider pipe, writer and reader wait for each other less.
    pub fn widen_pipe(&self) {
        #[cfg(target_os = "linux")]
        if self.destination == Destination::Pipe {
            // Past the user's quota this fails, and the pipe works as it is.
            let _ = rustix::pipe::fcntl_setpipe_size(io::stdout(), 1 << 20);
        }
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// Says in its errors what could not be written.
struct Sink(platform::Stdout);

fn named(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write the output: {error}"))
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).map_err(named)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().map_err(named)
    }
}

#[cfg(unix)]
mod platform {
    use std::os::{fd::AsFd, unix::fs::FileTypeExt};

    /// `io::Stdout` would split every block at its last line break.
    pub type Stdout = std::fs::File;

    pub fn open() -> std::io::Result<(Stdout, bool)> {
        let file = Stdout::from(std::io::stdout().as_fd().try_clone_to_owned()?);
        let kind = file.metadata()?.file_type();
        Ok((file, kind.is_fifo() || kind.is_socket()))
    }
}

#[cfg(windows)]
mod platform {
    use std::os::windows::io::AsHandle;

    /// Only this converts UTF-8 for the console.
    pub type Stdout = std::io::Stdout;

    pub fn open() -> std::io::Result<(Stdout, bool)> {
        let file = std::fs::File::from(std::io::stdout().as_handle().try_clone_to_owned()?);
        // Files on a disk have a creation time, and pipes do not.
        let created = file.metadata().and_then(|metadata| metadata.created());
        Ok((
            std::io::stdout(),
            !created.is_ok_and(|time| time > std::time::UNIX_EPOCH),
        ))
    }
}
