//! Who may ask. The server runs code, and any program on this machine and any site in the browser can reach its port.

use super::http::{FORBIDDEN, Head, Refusal};
use anyhow::Result;
use judge_model::support::machine_error;

pub struct Gate {
    port: u16,
    /// A new one at each start, so that an address in a browser's history opens nothing.
    token: String,
}

impl Gate {
    pub fn new(port: u16) -> Result<Self> {
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(|error| machine_error(format!("cannot make a token: {error}")))?;
        Ok(Self { port, token: format!("{:032x}", u128::from_le_bytes(secret)) })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/?token={}", self.port, self.token)
    }

    /// A foreign `Host` is a site whose name was pointed at this machine. A foreign `Origin` is a site's script or form.
    pub fn check_site(&self, head: &Head) -> Result<(), Refusal> {
        let host = match head.values("host")[..] {
            [host] if self.is_own_host(host) => host,
            _ => {
                return Err(Refusal::new(FORBIDDEN, "the Host is refused; use the address that `judge serve` printed"));
            }
        };
        if head.values("origin").iter().any(|origin| origin.strip_prefix("http://") != Some(host)) {
            return Err(Refusal::new(FORBIDDEN, "the Origin is refused; only the judge's own page may call it"));
        }
        Ok(())
    }

    fn is_own_host(&self, host: &str) -> bool {
        // A browser leaves out the port of HTTP.
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        ["127.0.0.1", "localhost"].contains(&name) && port == self.port.to_string()
    }

    /// Hashes are compared in constant time, so a guess learns nothing from how long its refusal takes.
    pub fn has_token(&self, head: &Head) -> bool {
        let given = head.query.split('&').find_map(|pair| pair.strip_prefix("token=")).unwrap_or_default();
        blake3::hash(given.as_bytes()) == blake3::hash(self.token.as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_page_at_its_own_address_passes() {
        let gate = Gate::new(7289).unwrap();
        let passes = |headers: &[(&str, &str)]| {
            let headers = headers.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect();
            gate.check_site(&Head { headers, ..Head::default() }).is_ok()
        };
        let own = ("host", "127.0.0.1:7289");
        assert!(passes(&[own]) && passes(&[own, ("origin", "http://127.0.0.1:7289")]));
        assert!(passes(&[("host", "localhost:7289"), ("origin", "http://localhost:7289")]));
        assert!(!passes(&[]) && !passes(&[own, ("host", "site.test")]));
        for host in ["site.test:7289", "127.0.0.1.site.test:7289", "127.0.0.1", "127.0.0.1:72890", ""] {
            assert!(!passes(&[("host", host)]), "{host}");
        }
        for origin in ["null", "http://127.0.0.1:8000", "https://127.0.0.1:7289", "http://127.0.0.1:7289.site.test"] {
            assert!(!passes(&[own, ("origin", origin)]), "{origin}");
        }
    }

    #[test]
    fn only_the_whole_token_of_this_start_passes() {
        let (gate, earlier) = (Gate::new(7289).unwrap(), Gate::new(7289).unwrap());
        let passes = |query: String| gate.has_token(&Head { query, ..Head::default() });
        assert!(passes(format!("a=b&token={}", gate.token)));
        for token in ["", &gate.token[..31], &earlier.token] {
            assert!(!passes(format!("token={token}")), "{token}");
        }
    }
}
