//! Edits of the application, as `PATCH /applications/@me` makes them.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::checks::ensure;
use super::objects::{self, CONTENT_FLAG};
use super::rest::{Call, Outcome, Refusal};
use super::world::World;

/// The limited intents: presence, members and content. No other flag can be changed.
const EDITABLE_FLAGS: u64 = 1 << 13 | 1 << 15 | CONTENT_FLAG;

impl World {
    /// Each field that is sent replaces the whole of the old one.
    pub(super) fn edit_application(&mut self, call: &Call) -> Outcome {
        let old = objects::application(self);
        let fields = call.body.as_object().ok_or("the body is no object".to_owned())?;
        if fields.keys().any(|field| self.faults.refused_fields.contains(&field.as_str())) {
            return Err(Refusal::new(400, 50035, "Invalid Form Body"));
        }
        let mut edits = Vec::new();
        for (field, value) in fields {
            let mut value = value.clone();
            match field.as_str() {
                "flags" => {
                    let flags = value.as_u64().ok_or("flags are a number".to_owned())?;
                    let kept = old["flags"].as_u64().unwrap() & !EDITABLE_FLAGS;
                    self.message_content = flags & CONTENT_FLAG != 0;
                    value = json!(kept | flags & EDITABLE_FLAGS);
                }
                "icon" => {
                    let data =
                        value.as_str().and_then(|it| it.strip_prefix("data:image/png;base64,"));
                    let png = data.and_then(|data| BASE64_STANDARD.decode(data).ok());
                    ensure(
                        png.is_some_and(|it| image::load_from_memory(&it).is_ok()),
                        "a bad icon",
                    )?;
                    value = json!("0123456789abcdef0123456789abcdef");
                }
                "description" => {
                    let length = value.as_str().map(|it| it.chars().count());
                    ensure(length.is_some_and(|it| it <= 400), "a bad description")?;
                }
                "install_params" => store_install_params(&mut value, &old)?,
                "integration_types_config" => {
                    for kind in value.as_object_mut().into_iter().flat_map(|it| it.values_mut()) {
                        if let Some(params) = kind.get_mut("oauth2_install_params") {
                            store_install_params(params, &old)?;
                        }
                    }
                }
                _ => return Err(format!("the stand-in cannot edit {field}").into()),
            }
            edits.push((field, value));
        }
        edits.into_iter().for_each(|(field, value)| self.portal[field] = value);
        Ok(objects::application(self))
    }
}

/// Permissions come back as a string, however they were sent.
fn store_install_params(params: &mut Value, application: &Value) -> Result<(), String> {
    ensure(application["bot_public"] == true, "a private application has no install fields")?;
    if params["permissions"].is_number() {
        params["permissions"] = json!(params["permissions"].to_string());
    }
    Ok(())
}
