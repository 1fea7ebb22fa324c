//! Running the command in a folder of its own.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::Arc,
    thread::sleep,
    time::{Duration, Instant},
};

use tempfile::TempDir;

use crate::advice::{self, Call};

pub const QUEENS: &str = env!("CARGO_BIN_EXE_queens");

#[derive(Clone, Debug)]
pub struct Folder(Arc<TempDir>);

#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
    /// How to run the command again.
    pub call: Option<Call>,
}

impl Outcome {
    /// The standard output of a run that must succeed, without its last line break.
    #[track_caller]
    pub fn answer(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.out.strip_suffix('\n').unwrap_or(&self.out).to_owned()
    }

    /// The refusal must hold these words, and its advice must not be refused in turn.
    #[track_caller]
    pub fn refuses(self, words: &str) {
        assert!(
            self.code == Some(2) && self.out.is_empty() && self.err.contains(words),
            "no `{words}` in {self:?}"
        );
        assert_eq!(advice::faults(&self), [""; 0]);
    }
}

impl Folder {
    pub fn new() -> Self {
        Self(Arc::new(TempDir::new().unwrap()))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(QUEENS);
        command.args(words(arguments)).current_dir(self.0.path());
        command
    }

    pub fn queens(&self, arguments: &str) -> Outcome {
        self.piped(b"", arguments)
    }

    fn piped(&self, input: &[u8], arguments: &str) -> Outcome {
        let call = Call { folder: self.clone(), words: words(arguments), input: input.to_vec() };
        Outcome { call: Some(call), ..finish(&mut self.command(arguments), input) }
    }

    /// Runs a bash script that finds the command on its path, and stops at the first failure.
    pub fn shell(&self, script: &str) -> Outcome {
        let path = std::env::var_os("PATH").unwrap_or_default();
        let path = [Path::new(QUEENS).parent().unwrap().to_owned()]
            .into_iter()
            .chain(std::env::split_paths(&path));
        let mut bash = Command::new("bash");
        bash.args(["-e", "-o", "pipefail", "-c", script]).current_dir(self.0.path());
        finish(
            bash.env("PATH", std::env::join_paths(path).unwrap())
                .env("REPOSITORY", env!("CARGO_MANIFEST_DIR")),
            b"",
        )
    }
}

/// Arguments are split at spaces, except between single quotes.
pub fn words(arguments: &str) -> Vec<String> {
    let words = arguments.split('\'').enumerate().flat_map(|(at, part)| {
        if at % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
    });
    words.map(str::to_owned).collect()
}

pub fn finish(command: &mut Command, input: &[u8]) -> Outcome {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A command that refuses its input need not read it all.
        scope.spawn(move || stdin.write_all(input).is_ok());
        child.wait_with_output().unwrap()
    });
    let [out, err] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Outcome { code: output.status.code(), out, err, call: None }
}

pub fn queens(arguments: &str) -> Outcome {
    Folder::new().queens(arguments)
}

pub fn piped(input: impl AsRef<[u8]>, arguments: &str) -> Outcome {
    Folder::new().piped(input.as_ref(), arguments)
}

pub fn repository(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

pub fn corpus(name: &str) -> PathBuf {
    Path::new(&std::env::var_os("QUEENS_CORPUS").expect("QUEENS_CORPUS names the folder of data"))
        .join(name)
}

/// Spells the setting in a library error's hint as the command does.
pub fn as_option(setting: queens::Setting, value: Option<&str>) -> Option<String> {
    Some(format!("--{} {}", setting.name(), value.unwrap_or_default()).trim_end().to_owned())
}

/// Waits until something has happened, and fails if it has not after two minutes.
#[track_caller]
pub fn wait_until(mut has_happened: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !has_happened() {
        assert!(Instant::now() < deadline, "it did not happen in time");
        sleep(Duration::from_millis(5));
    }
}
