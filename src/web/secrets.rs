//! The secrets of links and cookies.

use sha2::{Digest, Sha256};

use crate::store::web::Keys;

/// 128 bits from a generator that is fit for secrets.
pub fn new_secret() -> String {
    format!("{:032x}", rand::random::<u128>())
}

pub fn new_keys() -> Keys {
    let cookie_name = format!("cunkou-{:08x}", rand::random::<u32>());
    Keys { cookie_name, host: new_secret(), invitation: new_secret() }
}

/// Secrets are compared and looked up by this, so the time that it takes gives none of them away.
pub fn digest(secret: &str) -> [u8; 32] {
    Sha256::digest(secret).into()
}
