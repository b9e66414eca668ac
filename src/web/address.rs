//! Where the village is reached: its links, and which `Host` and `Origin` it answers to.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use axum::http::Uri;
use axum::http::uri::Authority;

use crate::store::{self, Db};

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

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.is_https { "https" } else { "http" }, self.authority)
    }
}

/// Links are made from this machine's addresses of the moment, since those change while it runs.
#[derive(Clone, Debug)]
pub struct Address {
    listening: SocketAddr,
    public: Option<PublicUrl>,
}

impl Address {
    pub fn new(listening: SocketAddr, public: Option<PublicUrl>) -> Self {
        Self { listening, public }
    }

    /// Where the village was when it last started. `None` if it never has.
    pub fn load(db: &Db) -> store::Result<Option<Self>> {
        Ok(db.address()?.and_then(|(listening, public)| {
            Some(Self::new(listening.parse().ok()?, public.and_then(|url| url.parse().ok())))
        }))
    }

    pub fn save(&self, db: &Db) -> store::Result<()> {
        let public = self.public.as_ref().map(PublicUrl::to_string);
        db.save_address(&self.listening.to_string(), public.as_deref())
    }

    /// For any device that can reach the village.
    pub fn link(&self, key: &str) -> String {
        self.link_at(self.ip_among(&interfaces()), key)
    }

    /// For this machine. A cookie belongs to one address, so on loopback the host stays the same
    /// person when they open the village to others, or move to another network.
    pub fn host_link(&self, key: &str) -> String {
        let ip = match self.listening.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        self.link_at(ip, key)
    }

    fn link_at(&self, ip: IpAddr, key: &str) -> String {
        match &self.public {
            Some(url) => format!("{url}/?key={key}"),
            None => format!("http://{}/?key={key}", SocketAddr::new(ip, self.listening.port())),
        }
    }

    /// The address that it listens on, or if that is all of them the likeliest of `interfaces`.
    fn ip_among(&self, interfaces: &[IpAddr]) -> IpAddr {
        match self.listening.ip() {
            any if any.is_unspecified() => likeliest(interfaces, any),
            ip => ip,
        }
    }

    /// Whether its links work on other machines.
    pub fn is_shared(&self) -> bool {
        self.public.is_some() || !self.ip_among(&interfaces()).is_loopback()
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
        (is_plain && !needs_tls)
            || self.public.as_ref().is_some_and(|url| url.to_string() == origin)
    }
}

fn interfaces() -> Vec<IpAddr> {
    let all = if_addrs::get_if_addrs().unwrap_or_default();
    all.iter().filter(|interface| interface.is_oper_up()).map(if_addrs::Interface::ip).collect()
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

    fn address(listening: &str, public: Option<&str>) -> Address {
        Address::new(listening.parse().unwrap(), public.map(|url| url.parse().unwrap()))
    }

    #[test]
    fn a_link_names_an_address_that_others_can_reach() {
        for (listening, public, interfaces, origin) in [
            ("127.0.0.1:80", None, "192.168.1.5", "http://127.0.0.1:80"),
            (
                "0.0.0.0:80",
                None,
                "127.0.0.1 172.17.0.1 fd00::1 192.168.1.5",
                "http://192.168.1.5:80",
            ),
            ("0.0.0.0:80", None, "127.0.0.1 169.254.0.9 fd00::1", "http://127.0.0.1:80"),
            ("[::]:80", None, "::1 fe80::1 fd00::1", "http://[fd00::1]:80"),
            ("127.0.0.1:80", Some("https://Games.example:443/"), "", "https://games.example"),
        ] {
            let address = address(listening, public);
            let interfaces = Vec::from_iter(interfaces.split_whitespace().flat_map(str::parse));
            assert_eq!(
                address.link_at(address.ip_among(&interfaces), "k"),
                format!("{origin}/?key=k")
            );
        }
    }

    #[test]
    fn it_is_shared_unless_only_this_machine_can_reach_it() {
        assert!(!address("127.0.0.1:80", None).is_shared());
        assert!(address("192.168.1.5:80", None).is_shared());
        assert!(address("127.0.0.1:80", Some("https://games.example")).is_shared());
    }

    #[test]
    fn the_hosts_link_stays_the_same_when_the_village_is_opened_to_others() {
        for listening in ["127.0.0.1:80", "0.0.0.0:80"] {
            assert_eq!(address(listening, None).host_link("k"), "http://127.0.0.1:80/?key=k");
        }
    }

    #[test]
    fn only_its_own_names_and_pages_are_answered() {
        let address = address("127.0.0.1:80", Some("https://games.example"));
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
