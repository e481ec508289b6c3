//! `serve`: the page, which is another face on the same operations and the same files.
//!
//! Each connection gets a thread, and carries one request. `http` reads it, `gate` decides whether it may pass, and
//! `routes` answers it: at once from `queries`, or event by event from `jobs`. The routes are private to the page.

mod gate;
mod http;
mod jobs;
mod queries;
mod routes;

use super::console;
use super::context::{Context, current_folder};
use anyhow::Result;
use gate::Gate;
use judge_engine::workspace::Workspace;
use judge_model::support::text::printable_line;
use judge_model::support::{Exit, machine_error};
use routes::Server;
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::thread;
use std::time::Duration;

/// A browser keeps unsaved work by port, so the same one is used whenever it is free.
const USUAL_PORT: u16 = 7289;

const NO_PAGE: &str = "this judge was built without its page, because Node.js or npm was missing or failed; \
install Node.js 18 or later with npm, and build the judge again (in a clone, run `touch web/package.json` first). \
Meanwhile `judge watch` does the same job in the terminal";

/// Practise in your browser, with an editor beside the statement
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge serve
  judge serve --port 0 --no-open    on any free port; it only prints the address")]
pub struct Args {
    /// The port on 127.0.0.1; 0 picks a free one [default: 7289, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        if context.page_files.is_empty() {
            return Err(machine_error(NO_PAGE));
        }
        let folder = match context.root()?.or(context.globals.workspace.clone()) {
            Some(folder) => folder.canonicalize()?,
            None => current_folder()?,
        };
        // Messages name files from the current folder, and the page names them from the workspace.
        std::env::set_current_dir(&folder)?;
        let listener = listen(self.port)?;
        let gate = Gate::new(listener.local_addr()?.port())?;

        let address = gate.address();
        let place = printable_line(&folder.to_string_lossy());
        console::print(&format!("{address}\nServing {place} to this machine alone. Press Ctrl-C to stop.\n"));
        if !Workspace::is_workspace(&folder) {
            console::note("this folder is no workspace; the page offers to make it one");
        }
        if !self.no_open && open::that_detached(&address).is_err() {
            console::note("no browser could be opened; copy the address into one");
        }
        serve(&listener, &Server { context, folder, gate })
    }
}

fn listen(asked: Option<u16>) -> Result<TcpListener> {
    let port = asked.unwrap_or(USUAL_PORT);
    let mut bound = TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    if asked.is_none() && bound.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::AddrInUse) {
        bound = TcpListener::bind((Ipv4Addr::LOCALHOST, 0));
    }
    bound.map_err(|error| machine_error(format!("cannot listen on port {port}: {error}; give another --port, or 0")))
}

/// It ends with the process. Every write is atomic and the guard stops the children, so a signal needs no handler.
fn serve(listener: &TcpListener, server: &Server) -> ! {
    thread::scope(|scope| {
        loop {
            match listener.accept() {
                // A worker dies with the thread that started it, so no thread is shared.
                Ok((stream, _)) => _ = thread::Builder::new().spawn_scoped(scope, || server.answer(stream)),
                // There may be no descriptor to spare until another connection ends.
                Err(_) => thread::sleep(Duration::from_millis(50)),
            }
        }
    })
}
