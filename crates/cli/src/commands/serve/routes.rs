//! Answers a connection with a file of the page, a query's result, a job's events or a refusal.

use super::gate::Gate;
use super::http::{BAD_REQUEST, Connection, FORBIDDEN, Head, NOT_FOUND, OK, Refusal};
use crate::commands::context::Context;
use anyhow::{Context as _, Result};
use judge_engine::workspace::Workspace;
use judge_model::problem::Problem;
use judge_model::support::text::shortened;
use serde::de::DeserializeOwned;
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const TEXT: &str = "text/plain; charset=utf-8";

pub struct Server<'a> {
    pub context: &'a Context,
    /// The real path of the workspace, or of the folder that may become one.
    pub folder: PathBuf,
    pub gate: Gate,
}

impl Server<'_> {
    pub fn answer(&self, stream: TcpStream) {
        let mut connection = Connection::new(stream);
        if let Err(Refusal { status, message }) = self.route(&mut connection) {
            connection.respond(status, TEXT, message.as_bytes());
        }
    }

    fn route(&self, connection: &mut Connection) -> Result<(), Refusal> {
        let Some(head) = connection.read_head()? else { return Ok(()) };
        self.gate.check_site(&head)?;
        if head.method == "GET" {
            return self.send_file(connection, &head);
        }
        if !self.gate.has_token(&head) {
            return Err(Refusal::new(FORBIDDEN, "the token is refused; open the address that `judge serve` printed"));
        }
        let body = connection.read_body(&head)?;
        let answered = match (head.method.as_str(), head.path.as_str()) {
            ("POST", "/query") => self.answer_query(&body, connection),
            ("POST", "/job") => self.answer_job(&body, connection),
            _ => return Err(no_such_route()),
        };
        answered.map_err(|error| Refusal::new(BAD_REQUEST, format!("{error:#}")))
    }

    fn answer_query(&self, body: &[u8], connection: &Connection) -> Result<()> {
        let result = self.query(parsed(body)?)?;
        connection.respond(OK, "application/json", result.to_string().as_bytes());
        Ok(())
    }

    fn answer_job(&self, body: &[u8], connection: &Connection) -> Result<()> {
        self.perform(parsed(body)?, connection)
    }

    /// These files are the same in every judge, and hold nothing of the workspace.
    /// So the page is the body of its own refusal too, where it says which address to open.
    fn send_file(&self, connection: &Connection, head: &Head) -> Result<(), Refusal> {
        let (name, status) = match head.path.strip_prefix("/assets/") {
            Some(name) => (name, OK),
            None if !self.gate.has_token(head) => ("index.html", FORBIDDEN),
            None if head.path == "/" => ("index.html", OK),
            None => return Err(no_such_route()),
        };
        let (_, bytes) = self.context.page_files.iter().find(|(own, _)| *own == name).ok_or_else(no_such_route)?;
        connection.respond(status, content_type(name), bytes);
        Ok(())
    }

    pub fn root(&self) -> Result<&Path> {
        anyhow::ensure!(Workspace::is_workspace(&self.folder), "this is no workspace; make one with `judge init`");
        Ok(&self.folder)
    }

    /// Opened afresh for each request, because its files may have been edited.
    pub fn workspace(&self) -> Result<Workspace> {
        Ok(self.context.engine.workspace(Some(self.root()?.into())))
    }
}

/// Unlike a command, the page cannot name a problem by the path of a file.
pub fn problem_in(workspace: &Workspace, id: &str) -> Result<Arc<Problem>> {
    workspace.entry(id).with_context(|| format!("there is no problem `{}`", shortened(id, 100)))?.load()
}

fn parsed<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    serde_json::from_slice(body).context("cannot read the request")
}

fn no_such_route() -> Refusal {
    Refusal::new(NOT_FOUND, "there is nothing at this address; open the one that `judge serve` printed")
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => TEXT,
    }
}
