//! The address of the host's privacy policy.

use std::str::FromStr;

/// Leaves `/help` room for its own words.
const MAX_LENGTH: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrivacyUrl(String);

impl PrivacyUrl {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for PrivacyUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "write a whole address, such as https://example.org/privacy";
        let (scheme, rest) = text.trim().split_once("://").ok_or(FORM)?;
        let scheme = scheme.to_ascii_lowercase();
        let ends_link = |c: char| c.is_whitespace() || c.is_control() || "<>\"".contains(c);
        let is_usable = matches!(&*scheme, "http" | "https")
            && rest.starts_with(|c: char| c.is_alphanumeric() || c == '[')
            && rest.len() <= MAX_LENGTH
            && !rest.contains(ends_link);
        if is_usable { Ok(Self(format!("{scheme}://{rest}"))) } else { Err(FORM) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_web_address_that_makes_one_link_is_taken() {
        let read = |text: &str| text.parse::<PrivacyUrl>().map(|url| url.0).ok();
        assert_eq!(
            read(" HTTPS://a.example/隐私_1#x").as_deref(),
            Some("https://a.example/隐私_1#x")
        );
        for text in ["example.org", "https://", "javascript://x", "https://a b", "https://a><b"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
