//! Asks LeetCode for a question. No other part of the judge calls it.
//!
//! The requests go through `curl`, which knows the machine's proxies and certificates. A TLS library would add a C
//! build to every first install, for the sake of one command.

use anyhow::{Context, Error, Result, bail};
use judge_engine::import::Question;
use judge_model::support::machine_error;
use judge_model::support::text::shortened;
use serde_json::{Value as Json, json};
use std::path::Path;
use std::process::{Command, Stdio};

/// Another address for the API, such as a mirror's or a stand-in's.
const ADDRESS_VARIABLE: &str = "JUDGE_LEETCODE_URL";
const TIMEOUT_SECONDS: f64 = 15.0;
const LARGEST_REPLY: &str = "32M";
const QUESTION_FIELDS: &str = "questionFrontendId title titleSlug content translatedContent isPaidOnly difficulty \
    categoryTitle exampleTestcases sampleTestCase metaData hints topicTags { name } codeSnippets { langSlug code }";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Site {
    Com,
    Cn,
}

enum Name {
    Slug(String),
    Number(u32),
    Daily,
}

pub struct Wanted {
    site: Site,
    name: Name,
    /// Multiplies the timeout.
    time_scale: f64,
}

impl Wanted {
    /// None if the argument means a file or a folder. One that exists always does.
    pub fn named(argument: &Path, site: Site, time_scale: f64) -> Result<Option<Self>> {
        let Some(text) = argument.to_str().map(str::trim).filter(|_| !argument.exists()) else { return Ok(None) };
        let address = text.trim_start_matches("https://").trim_start_matches("http://").trim_start_matches("www.");
        if address != text || text.starts_with("leetcode.com/") || text.starts_with("leetcode.cn/") {
            let (site, slug) = in_address(address).with_context(|| {
                let example = "https://leetcode.com/problems/two-sum/";
                format!(
                    "`{}` is not the address of a LeetCode problem; give one such as {example}",
                    shortened(text, 100)
                )
            })?;
            return Ok(Some(Self { site, name: Name::Slug(slug.into()), time_scale }));
        }
        // A heading such as "1. Two Sum" starts with the number.
        let number = text.split_once(". ").map_or(text, |(number, _)| number).trim_start_matches('#');
        let slug = text.to_lowercase().replace([' ', '_'], "-");
        let name = match number.parse() {
            Ok(number) => Name::Number(number),
            Err(_) if slug == "daily" => Name::Daily,
            // Some of leetcode.cn's own are codes such as `guess2X`, in which letter case counts.
            Err(_) if site == Site::Cn && is_slug(text) => Name::Slug(text.into()),
            Err(_) if is_slug(&slug) => Name::Slug(slug),
            Err(_) => return Ok(None),
        };
        Ok(Some(Self { site, name, time_scale }))
    }

    pub fn is_daily(&self) -> bool {
        matches!(self.name, Name::Daily)
    }

    /// With its slug.
    pub fn question(&self) -> Result<(String, Question)> {
        let slug = self.slug()?;
        let query = format!(
            "query question($titleSlug: String!) {{ question(titleSlug: $titleSlug) {{ {QUESTION_FIELDS} }} }}"
        );
        let reply = self.graphql(&query, json!({"titleSlug": slug}))?;
        match Question::within(&reply)
            .map_err(|error| self.failure(format!("gave a reply that cannot be read: {error}")))?
        {
            Some(question) => Ok((slug, question)),
            None if reply["data"].get("question") == Some(&Json::Null) => {
                bail!("there is no file `{slug}`, and {} has no such question; give its number or its URL", self.host())
            }
            None => Err(self.unexpected(&reply)),
        }
    }

    fn slug(&self) -> Result<String> {
        let (reply, place) = match (&self.name, self.site) {
            (Name::Slug(slug), _) => return Ok(slug.clone()),
            (Name::Number(number), _) => return self.slug_of(*number),
            (Name::Daily, Site::Com) => {
                let query = "query { activeDailyCodingChallengeQuestion { question { titleSlug } } }";
                (self.graphql(query, json!({}))?, "/data/activeDailyCodingChallengeQuestion/question/titleSlug")
            }
            (Name::Daily, Site::Cn) => (
                self.graphql("query { todayRecord { question { titleSlug } } }", json!({}))?,
                "/data/todayRecord/0/question/titleSlug",
            ),
        };
        let slug = reply.pointer(place).and_then(Json::as_str).filter(|slug| is_slug(slug));
        Ok(slug.ok_or_else(|| self.unexpected(&reply))?.into())
    }

    fn slug_of(&self, number: u32) -> Result<String> {
        let reply = self.request("/api/problems/all/", None)?;
        let problems = reply["stat_status_pairs"].as_array().ok_or_else(|| self.unexpected(&reply))?;
        // One site gives numbers, and the other strings.
        let ids = [json!(number), json!(number.to_string())];
        let found =
            problems.iter().map(|problem| &problem["stat"]).find(|stat| ids.contains(&stat["frontend_question_id"]));
        let slug = found.and_then(|stat| stat["question__title_slug"].as_str()).filter(|slug| is_slug(slug));
        Ok(slug
            .with_context(|| format!("{} has no question {number}; check the number, or give its URL", self.host()))?
            .into())
    }

    fn graphql(&self, query: &str, variables: Json) -> Result<Json> {
        self.request("/graphql", Some(json!({"query": query, "variables": variables})))
    }

    fn request(&self, path: &str, body: Option<Json>) -> Result<Json> {
        let site = format!("https://{}", self.host());
        let address =
            std::env::var(ADDRESS_VARIABLE).ok().filter(|address| !address.is_empty()).unwrap_or(site.clone());
        let seconds = TIMEOUT_SECONDS * self.time_scale;
        let mut curl = Command::new("curl");
        curl.args(["--disable", "--silent", "--show-error", "--globoff", "--proto", "=http,https"]);
        curl.args([
            "--max-time",
            &format!("{seconds:.3}"),
            "--max-filesize",
            LARGEST_REPLY,
            "--write-out",
            "\n%{http_code}",
        ]);
        curl.args([
            "--user-agent",
            concat!("practice-judge/", env!("CARGO_PKG_VERSION")),
            "--referer",
            &format!("{site}/"),
        ]);
        if let Some(body) = body {
            curl.args(["--header", "Content-Type: application/json", "--data-raw", &body.to_string()]);
        }
        curl.args(["--url", &format!("{}{path}", address.trim_end_matches('/'))]);
        let output = curl.stdin(Stdio::null()).output().map_err(|error| {
            machine_error(format!(
                "cannot run curl, which asks {}: {error}; install it\n{}",
                self.host(),
                self.how_to_save()
            ))
        })?;
        match output.status.code() {
            Some(0) => {}
            Some(28) => return Err(self.failure(format!("did not answer within {seconds} s; try again"))),
            _ => {
                let cause = String::from_utf8_lossy(&output.stderr);
                return Err(
                    self.failure(format!("cannot be reached; check the network ({})", shortened(cause.trim(), 200)))
                );
            }
        }
        let text = String::from_utf8_lossy(&output.stdout);
        let (body, status) = text.rsplit_once('\n').unwrap_or_default();
        match (status, serde_json::from_str(body)) {
            ("200", Ok(reply)) => Ok(reply),
            ("200", Err(_)) => Err(self.failure("refused the request: it sent a page, and no data".into())),
            ("429", _) => {
                Err(self.failure("refused the request with status 429, for too many of them; wait a minute".into()))
            }
            _ => Err(self.failure(format!("refused the request with status {status}"))),
        }
    }

    fn unexpected(&self, reply: &Json) -> Error {
        let said = reply["errors"][0]["message"].as_str().map_or_else(|| reply.to_string(), String::from);
        self.failure(format!("refused the request, or has changed its API: {}", shortened(&said, 200)))
    }

    fn failure(&self, what: String) -> Error {
        machine_error(format!("{} {what}\n{}", self.host(), self.how_to_save()))
    }

    pub fn how_to_save(&self) -> String {
        let slug = if let Name::Slug(slug) = &self.name { slug } else { "NAME" };
        let query = format!("{{question(titleSlug:\"{slug}\"){{{QUESTION_FIELDS}}}}}");
        let request = "method:'POST',headers:{'Content-Type':'application/json'}";
        format!(
            "To save the reply by hand, open https://{}/problems/{slug}/ in a browser, and enter this in its console:\n  \
             copy(await (await fetch('/graphql',{{{request},body:JSON.stringify({{query:'{query}'}})}})).text())\n\
             Paste the result into question.json, and run `judge import question.json`.",
            self.host()
        )
    }

    fn host(&self) -> &'static str {
        match self.site {
            Site::Com => "leetcode.com",
            Site::Cn => "leetcode.cn",
        }
    }
}

/// The address has no scheme.
fn in_address(address: &str) -> Option<(Site, &str)> {
    let site = match address.split('/').next()?.to_lowercase().as_str() {
        "leetcode.com" => Site::Com,
        "leetcode.cn" | "leetcode-cn.com" => Site::Cn,
        _ => return None,
    };
    let (_, from_slug) = address.split_once("/problems/")?;
    from_slug.split(['/', '?', '#']).next().filter(|slug| is_slug(slug)).map(|slug| (site, slug))
}

fn is_slug(text: &str) -> bool {
    (1..=150).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}
