//! Checks request bodies against Discord's API description, where `DISCORD_OPENAPI` names it.

use std::collections::HashMap;
use std::io::Write;
use std::sync::LazyLock;

use boon::{Compiler, SchemaIndex, Schemas};
use serde_json::{Value, json};

use super::checks::Checked;

const NAME: &str = "urn:discord:openapi";
const UNCHECKED: &str = "note: request bodies are not checked against Discord's API description. \
    Set DISCORD_OPENAPI to specs/openapi.json of github.com/discord/discord-api-spec.";

struct Description {
    schemas: Schemas,
    bodies: HashMap<String, SchemaIndex>,
}

static DESCRIPTION: LazyLock<Option<Description>> = LazyLock::new(|| {
    let Some(path) = std::env::var_os("DISCORD_OPENAPI").filter(|path| !path.is_empty()) else {
        // The test harness would swallow `eprintln!`.
        let _ = writeln!(std::io::stderr(), "\n{UNCHECKED}");
        return None;
    };
    let bytes = std::fs::read(path).expect("DISCORD_OPENAPI names a file");
    let document: Value = serde_json::from_slice(&bytes).expect("DISCORD_OPENAPI is JSON");

    // The bodies become a schema's definitions, beside the components that they refer to.
    let mut operations = Vec::new();
    let mut definitions = serde_json::Map::new();
    for operation in super::rest::operations() {
        let (method, path) = operation.split_once(' ').unwrap();
        let described = &document["paths"][path][method.to_lowercase()];
        assert!(described.is_object(), "Discord has no {operation}");
        let body = &described["requestBody"]["content"]["application/json"]["schema"];
        if !body.is_null() {
            definitions.insert(operations.len().to_string(), body.clone());
            operations.push(operation);
        }
    }
    let root = json!({ "$defs": definitions, "components": document["components"] });
    let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
    compiler.add_resource(NAME, root).unwrap();
    let compile = |(index, operation): (usize, &str)| {
        let schema = compiler.compile(&format!("{NAME}#/$defs/{index}"), &mut schemas).unwrap();
        (operation.to_owned(), schema)
    };
    let bodies = operations.into_iter().enumerate().map(compile).collect();
    Some(Description { schemas, bodies })
});

/// Reads the description now, so that no request has to wait for that.
pub fn load() {
    LazyLock::force(&DESCRIPTION);
}

pub fn check(operation: &str, body: &Value) -> Checked {
    let Some(description) = DESCRIPTION.as_ref() else { return Ok(()) };
    let Some(&schema) = description.bodies.get(operation) else { return Ok(()) };
    let mut body = as_read(body);
    // Discord's manual has a string here, and its description only the form with translations.
    if operation == "PATCH /applications/@me" && body["description"].is_string() {
        body["description"] = json!({ "default": body["description"] });
    }
    description.schemas.validate(&body, schema).map_err(|error| format!("{error:#}"))
}

/// Discord accepts three things that its description does not: nulls, an `id` as a number, and
/// `default_member_permissions` as a string.
fn as_read(value: &Value) -> Value {
    let field = |(key, value): (&String, &Value)| {
        let value = match (key.as_str(), value) {
            (_, Value::Null) => return None,
            ("id", Value::Number(id)) => json!(id.to_string()),
            ("default_member_permissions", Value::String(bits)) => json!(bits.parse::<u64>().ok()),
            _ => as_read(value),
        };
        Some((key.clone(), value))
    };
    match value {
        Value::Object(fields) => Value::Object(fields.iter().filter_map(field).collect()),
        Value::Array(items) => items.iter().map(as_read).collect(),
        other => other.clone(),
    }
}
