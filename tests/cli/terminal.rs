//! What happens on a terminal, tried in a pseudo-terminal.

use std::io::{BufRead, BufReader, Read, Write};
use std::sync::mpsc::{Receiver, channel};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::{BINARY, PATIENCE, SCREEN_VARIABLES};

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    settings_at_start: String,
}

fn size(rows: u16, cols: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}

fn nonzero(length: u16) -> std::num::NonZeroU16 {
    length.try_into().unwrap()
}

fn program(arguments: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(BINARY);
    command.args(arguments.split(' '));
    command.env("TERM", "xterm-256color");
    SCREEN_VARIABLES
        .iter()
        .for_each(|name| command.env_remove(name));
    command
}

impl Terminal {
    fn start(arguments: &str) -> Self {
        let pair = native_pty_system().openpty(size(24, 80)).unwrap();
        let settings_at_start = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(program(arguments)).unwrap();

        let (sender, output) = channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let keys = pair.master.take_writer().unwrap();
        Self {
            master: pair.master,
            keys,
            child,
            output,
            parser: vt100::Parser::new(nonzero(24), nonzero(80), 0),
            settings_at_start,
        }
    }

    #[track_caller]
    fn wait_until(&mut self, is_ready: impl Fn(&vt100::Screen) -> bool) {
        while !is_ready(self.parser.screen()) {
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
                panic!("still waiting at:\n{}", self.parser.screen().contents());
            };
            self.parser.process(&bytes);
        }
    }

    #[track_caller]
    fn wait_for(&mut self, text: &str) {
        self.wait_until(|screen| screen.contents().contains(text));
    }

    fn press(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    fn resize(&mut self, rows: u16, columns: u16) {
        self.parser
            .screen_mut()
            .set_size(nonzero(rows), nonzero(columns));
        self.master.resize(size(rows, columns)).unwrap();
    }

    /// The exit status and the screen, after checking that the terminal is as it was.
    fn finish(mut self) -> (u32, String) {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&bytes);
        }
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(
            format!("{:?}", self.master.get_termios()),
            self.settings_at_start
        );
        let status = self.child.wait().unwrap();
        // A shell reports a program that Ctrl-C has killed as 130.
        let is_interrupted = status
            .signal()
            .is_some_and(|name| name.starts_with("Interrupt"));
        assert_ne!(
            status.exit_code(),
            130,
            "only the signal stops a shell's loop"
        );
        (
            if is_interrupted {
                130
            } else {
                status.exit_code()
            },
            screen.contents(),
        )
    }
}

#[test]
fn an_animation_plays_to_its_end_and_leaves_the_last_frame() {
    let (status, screen) = Terminal::start("frogs 2 --animate --delay 1").finish();
    assert_eq!(
        (status, screen.trim_end()),
        (0, "8   F  F  _ [T] T   T slides from 3 to 4")
    );
}

#[test]
fn keys_step_pause_and_change_speed_and_a_resize_redraws() {
    let mut terminal = Terminal::start("hanoi solve 5 --animate --delay 60000");
    terminal.wait_for("move 0/31");
    for (keys, expected) in [
        ("+", "30000 ms"),
        ("-", "60000 ms"),
        (" ", "paused"),
        ("\x1b[C\x1b[C", "Move 2: disk 2"),
        ("\x1b[D", "move 1/31"),
    ] {
        terminal.press(keys);
        terminal.wait_for(expected);
    }
    terminal.resize(24, 30);
    terminal.wait_for("A ├ 5 4 3 2");
    terminal.resize(5, 30);
    terminal.wait_for("too small");
    terminal.press("q");
    assert_eq!(terminal.finish().0, 0);
}

#[test]
fn an_interrupted_animation_restores_the_terminal() {
    for signal in [None, Some("INT"), Some("TERM"), Some("HUP")] {
        let mut terminal = Terminal::start("hanoi solve 20 --animate");
        terminal.wait_for("q quit");
        match signal {
            None => terminal.press("\x03"),
            Some(name) => {
                let kill = format!("kill -s {name} {}", terminal.child.process_id().unwrap());
                assert_eq!(crate::shell(&kill, ".".as_ref()).status, 0);
            }
        }
        assert_eq!(terminal.finish().0, 130);
    }
}

#[test]
fn an_animation_ends_when_its_terminal_is_closed() {
    let pair = native_pty_system().openpty(size(24, 80)).unwrap();
    let mut child = pair
        .slave
        .spawn_command(program("hanoi solve 5 --animate --delay 60000"))
        .unwrap();
    let screen = BufReader::new(pair.master.try_clone_reader().unwrap());
    assert!(
        screen
            .split(b'q')
            .any(|text| text.unwrap().ends_with(b"speed   "))
    );
    drop(pair);

    let mut killer = child.clone_killer();
    let (sender, ended) = channel();
    std::thread::spawn(move || sender.send(child.wait().is_ok()));
    assert!(
        ended
            .recv_timeout(PATIENCE)
            .inspect_err(|_| drop(killer.kill()))
            .unwrap()
    );
}

#[test]
fn ctrl_c_prints_the_best_cutting_so_far() {
    let mut terminal = Terminal::start("loyd 3 967 --count --time-limit 1000");
    terminal.wait_until(|screen| {
        screen.contents().contains("cutting [") && screen.cursor_position() == (0, 0)
    });
    terminal.press("\x03");
    let (status, screen) = terminal.finish();
    assert_eq!(status, 130);
    assert!(
        screen.contains("not proven optimal") && !screen.contains("cutting ["),
        "{screen}"
    );
}

#[test]
fn with_nothing_to_read_the_usage_is_shown() {
    for arguments in ["staircase", "check staircase 2"] {
        let (status, screen) = Terminal::start(arguments).finish();
        assert!(status == 2 && screen.contains("Examples:"), "{screen}");
    }
}
