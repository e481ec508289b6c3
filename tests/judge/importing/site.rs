//! Asking for a question. A listener on loopback stands in for LeetCode.

use super::{json_in, widest_gap};
use crate::harness::{Project, Ran};
use crate::languages::has_program;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};

/// Runs `import` against a stand-in that gives these replies in turn, and gives the requests that it got.
fn import(project: &Project, arguments: &[&str], replies: &[(u16, String)]) -> (Ran, Vec<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut command = project.command(&[&["import"], arguments].concat());
    command.env("JUDGE_LEETCODE_URL", format!("http://{}", listener.local_addr().unwrap())).env("no_proxy", "*");
    let (sender, requests) = std::sync::mpsc::channel();
    let (replies, server) = (replies.to_vec(), listener.try_clone().unwrap());
    std::thread::spawn(move || {
        for (status, body) in replies {
            let (mut stream, _) = server.accept().unwrap();
            sender.send(request_on(&stream)).unwrap();
            write!(stream, "HTTP/1.1 {status} X\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{body}", body.len())
                .unwrap();
        }
    });
    let ran = Ran::of(&mut command, "");
    (ran, requests.try_iter().collect())
}

fn request_on(stream: &TcpStream) -> String {
    let mut reader = BufReader::new(stream);
    let mut request = String::new();
    while !request.ends_with("\r\n\r\n") {
        assert!(reader.read_line(&mut request).unwrap() > 0);
    }
    let length = request.lines().find_map(|line| line.strip_prefix("Content-Length: ")?.parse().ok());
    reader.take(length.unwrap_or(0)).read_to_string(&mut request).unwrap();
    request
}

fn ok(reply: Value) -> (u16, String) {
    (200, reply.to_string())
}

#[test]
fn a_name_a_number_an_address_and_daily_all_lead_to_the_question() {
    if !has_program("curl") {
        return;
    }
    let named = json!({"question": {"titleSlug": "widest-gap"}});
    let stat = |id, slug| json!({"stat": {"frontend_question_id": id, "question__title_slug": slug}});
    let all = json!({"stat_status_pairs": [stat(json!(900), "other"), stat(json!(9001), "widest-gap")]});
    for (arguments, first_reply, first_request, site) in [
        (&["widest-gap"][..], None, "POST /graphql ", "com"),
        (&["Widest Gap", "--site", "cn"], None, "POST /graphql ", "cn"),
        (&["https://leetcode.cn/problems/widest-gap/description/?tab=1"], None, "POST /graphql ", "cn"),
        (&["9001"], Some(all), "GET /api/problems/all/ ", "com"),
        (&["daily"], Some(json!({"data": {"activeDailyCodingChallengeQuestion": named}})), "POST /graphql ", "com"),
        (&["daily", "--site", "cn"], Some(json!({"data": {"todayRecord": [named]}})), "POST /graphql ", "cn"),
    ] {
        let project = Project::new();
        let replies: Vec<_> = first_reply.into_iter().chain([widest_gap(&[])]).map(ok).collect();
        let (ran, requests) = import(&project, arguments, &replies);
        ran.exits(0).says("Every constraint was understood");
        assert!(requests[0].starts_with(first_request), "{requests:?}");
        let last = requests.last().unwrap();
        assert!(last.contains(&format!("Referer: https://leetcode.{site}/")), "{last}");
        assert!(last.ends_with(r#""variables":{"titleSlug":"widest-gap"}}"#), "{last}");
        assert_eq!(json_in(&project, "problems/widest-gap.json")["constraints"]["nums"]["range"], json!([-50, 50]));
    }
}

#[test]
fn a_daily_question_that_is_bundled_is_not_replaced() {
    if !has_program("curl") {
        return;
    }
    let project = Project::new();
    let daily = json!({"data": {"activeDailyCodingChallengeQuestion": {"question": {"titleSlug": "two-sum"}}}});
    import(&project, &["daily"], &[ok(daily), ok(widest_gap(&[]))]).0.exits(0).says("judge new two-sum");
    assert!(!project.path("problems").exists());
}

#[test]
fn each_way_to_get_no_question_has_its_message() {
    if !has_program("curl") {
        return;
    }
    let project = Project::new();
    let page = "<html>Just a moment</html>".to_owned();
    let paid = json!({"data": {"question": {"isPaidOnly": true, "content": null, "metaData": null}}});
    for (replies, code, complaint) in [
        (vec![(403, page.clone())], 3, "refused the request with status 403"),
        (vec![(429, page.clone())], 3, "wait a minute"),
        (vec![(200, page)], 3, "it sent a page"),
        (vec![ok(json!({"errors": [{"message": "no such field"}]}))], 3, "changed its API: no such field"),
        (vec![ok(paid)], 2, "is a paid question"),
    ] {
        import(&project, &["widest-gap"], &replies).0.exits(code).says(complaint).says("To save the reply by hand");
    }
    let (silent, _) = import(&project, &["widest-gap", "--time-scale", "0.02"], &[]);
    silent.exits(3).says("did not answer within 0.3 s").says("To save the reply by hand");
    import(&project, &["widest-gap"], &[ok(json!({"data": {"question": null}}))]).0.exits(2).says("no such question");
    import(&project, &["7"], &[ok(json!({"stat_status_pairs": []}))]).0.exits(2).says("has no question 7");
    // The harness gives an address that curl cannot use.
    project.judge(&["import", "widest-gap"]).exits(3).says("check the network").says("To save the reply by hand");
    for (argument, complaint) in
        [("https://example.invalid/problems/x/", "not the address"), ("gone.json", "cannot read")]
    {
        let (ran, requests) = import(&project, &[argument], &[ok(widest_gap(&[]))]);
        ran.exits(2).says(complaint);
        assert_eq!(requests, Vec::<String>::new());
    }
    assert!(!project.path("problems").exists());
}
