//! Where the village is reached: its links, and which `Host` and `Origin` it answers to.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use axum::http::Uri;
use axum::http::uri::Authority;

use crate::store::web::Origins;

/// The address that browsers open, when a proxy or a domain name leads to the village.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    is_https: bool,
    authority: Authority,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let advice = "give a scheme and a name with no path, such as https://games.example.org";
        let uri: Uri = text.to_ascii_lowercase().parse().map_err(|_| advice)?;
        let (is_https, usual_port) = match (uri.scheme_str(), uri.path(), uri.query()) {
            (Some("https"), "/", None) => (true, ":443"),
            (Some("http"), "/", None) => (false, ":80"),
            _ => return Err(advice),
        };
        let authority =
            uri.authority().map(Authority::as_str).filter(|it| !it.contains('@')).ok_or(advice)?;
        // A browser leaves the usual port out of `Origin`.
        let authority = authority.strip_suffix(usual_port).unwrap_or(authority);
        Ok(Self { is_https, authority: authority.parse().map_err(|_| advice)? })
    }
}

#[derive(Clone, Debug)]
pub struct Address {
    origins: Origins,
    public: Option<PublicUrl>,
    is_shared: bool,
}

impl Address {
    /// `interfaces` are this machine's addresses. One goes into the links if it listens on all of them.
    pub fn new(listening: SocketAddr, public: Option<PublicUrl>, interfaces: &[IpAddr]) -> Self {
        let ip = match listening.ip() {
            any if any.is_unspecified() => likeliest(interfaces, any),
            ip => ip,
        };
        let origin = match &public {
            Some(PublicUrl { is_https: true, authority }) => format!("https://{authority}"),
            Some(PublicUrl { is_https: false, authority }) => format!("http://{authority}"),
            None => format!("http://{}", SocketAddr::new(ip, listening.port())),
        };
        // A cookie belongs to one address. On loopback the host stays the same person when they
        // open the village to others, or move to another network.
        let host_origin = match (&public, listening.ip()) {
            (None, IpAddr::V4(Ipv4Addr::UNSPECIFIED)) => {
                format!("http://127.0.0.1:{}", listening.port())
            }
            (None, IpAddr::V6(Ipv6Addr::UNSPECIFIED)) => {
                format!("http://[::1]:{}", listening.port())
            }
            _ => origin.clone(),
        };
        let origins = Origins { for_others: origin, for_host: host_origin };
        Self { origins, is_shared: public.is_some() || !ip.is_loopback(), public }
    }

    pub fn origins(&self) -> &Origins {
        &self.origins
    }

    pub fn host_link(&self, key: &str) -> String {
        link(&self.origins.for_host, key)
    }

    /// For any device that can reach the village.
    pub fn link(&self, key: &str) -> String {
        link(&self.origins.for_others, key)
    }

    /// Whether its links work on other machines.
    pub fn is_shared(&self) -> bool {
        self.is_shared
    }

    /// Whether browsers come by TLS. A request cannot tell, since a proxy may send any `Host`.
    pub fn is_https(&self) -> bool {
        self.public.as_ref().is_some_and(|url| url.is_https)
    }

    /// Whether this `Host` header names the village. Refusing other names prevents DNS rebinding.
    pub fn answers_to(&self, host_header: &str) -> bool {
        let Ok(authority) = host_header.parse::<Authority>() else { return false };
        let name = authority.host();
        name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || name.eq_ignore_ascii_case("localhost")
            || self.is_public_name(&authority)
    }

    fn is_public_name(&self, authority: &Authority) -> bool {
        self.public
            .as_ref()
            .is_some_and(|url| url.authority.host().eq_ignore_ascii_case(authority.host()))
    }

    /// Whether a request with these `Origin` and `Host` headers was made by one of the village's own pages.
    pub fn is_own_origin(&self, origin: &str, host_header: &str) -> bool {
        let is_plain =
            origin.strip_prefix("http://").is_some_and(|it| it.eq_ignore_ascii_case(host_header));
        let needs_tls =
            self.is_https() && host_header.parse().is_ok_and(|it| self.is_public_name(&it));
        (is_plain && !needs_tls) || (self.public.is_some() && origin == self.origins.for_others)
    }
}

pub fn link(origin: &str, key: &str) -> String {
    format!("{origin}/?key={key}")
}

/// The address that a phone on the same network can most likely reach. Homes use 192.168, while
/// containers and tunnels tend to use the other private ranges.
fn likeliest(interfaces: &[IpAddr], listening: IpAddr) -> IpAddr {
    let rank = |ip: &IpAddr| match ip {
        IpAddr::V4(ip) if ip.is_loopback() || ip.is_link_local() => None,
        IpAddr::V4(ip) => Some(match ip.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            _ => 2,
        }),
        IpAddr::V6(ip) => {
            (listening.is_ipv6() && !ip.is_loopback() && !ip.is_unicast_link_local()).then_some(3)
        }
    };
    let best =
        interfaces.iter().filter_map(|ip| Some((rank(ip)?, *ip))).min_by_key(|&(rank, _)| rank);
    best.map_or([127, 0, 0, 1].into(), |(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(listening: &str, public: Option<&str>, interfaces: &str) -> Address {
        let interfaces: Vec<_> =
            interfaces.split_whitespace().map(|ip| ip.parse().unwrap()).collect();
        Address::new(
            listening.parse().unwrap(),
            public.map(|url| url.parse().unwrap()),
            &interfaces,
        )
    }

    #[test]
    fn a_link_names_an_address_that_others_can_reach() {
        for (listening, public, interfaces, link, is_shared) in [
            ("127.0.0.1:80", None, "192.168.1.5", "http://127.0.0.1:80", false),
            (
                "0.0.0.0:80",
                None,
                "127.0.0.1 172.17.0.1 fd00::1 192.168.1.5",
                "http://192.168.1.5:80",
                true,
            ),
            ("0.0.0.0:80", None, "127.0.0.1 169.254.0.9 fd00::1", "http://127.0.0.1:80", false),
            ("[::]:80", None, "::1 fe80::1 fd00::1", "http://[fd00::1]:80", true),
            ("127.0.0.1:80", Some("https://Games.example:443/"), "", "https://games.example", true),
        ] {
            let address = address(listening, public, interfaces);
            assert_eq!(
                (address.link("k"), address.is_shared()),
                (format!("{link}/?key=k"), is_shared)
            );
        }
    }

    #[test]
    fn the_hosts_link_stays_the_same_when_the_village_is_opened_to_others() {
        for listening in ["127.0.0.1:80", "0.0.0.0:80"] {
            assert_eq!(
                address(listening, None, "192.168.1.5").host_link("k"),
                "http://127.0.0.1:80/?key=k"
            );
        }
    }

    #[test]
    fn only_its_own_names_and_pages_are_answered() {
        let address = address("127.0.0.1:80", Some("https://games.example"), "");
        for name in ["127.0.0.1:80", "[::1]:80", "LOCALHOST", "games.example"] {
            assert!(address.answers_to(name), "{name}");
        }
        for name in ["", "other.example", "127.0.0.1.other.example", "localhost.other.example"] {
            assert!(!address.answers_to(name), "{name}");
        }
        assert!(address.is_own_origin("http://127.0.0.1:80", "127.0.0.1:80"));
        assert!(address.is_own_origin("https://games.example", "games.example"));
        for origin in
            ["null", "http://127.0.0.1:81", "http://games.example", "https://other.example"]
        {
            assert!(!address.is_own_origin(origin, "games.example"), "{origin}");
        }
        assert!(!address.is_own_origin("http://games.example:8080", "games.example:8080"));
    }

    #[test]
    fn a_public_url_is_a_scheme_and_a_name() {
        for text in [
            "games.example",
            "ftp://games.example",
            "https://games.example/village",
            "https://a@games.example",
        ] {
            assert!(text.parse::<PublicUrl>().is_err(), "{text}");
        }
    }
}
