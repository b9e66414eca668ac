//! Computes a member's permissions in a channel from Discord's roles and overwrites.

use serde::Deserialize;
use serenity::all::{GenericId, Permissions};

use crate::ids::PersonId;

#[derive(Default, Deserialize)]
pub struct Member {
    #[serde(default)]
    roles: Vec<GenericId>,
}

#[derive(Deserialize)]
pub struct Server {
    /// The server's id, which is also the id of the `@everyone` role.
    id: GenericId,
    owner_id: Option<GenericId>,
    roles: Vec<Role>,
}

#[derive(Deserialize)]
struct Role {
    id: GenericId,
    permissions: Permissions,
}

#[derive(Deserialize)]
pub struct Channel {
    pub id: GenericId,
    #[serde(default)]
    permission_overwrites: Vec<Overwrite>,
}

#[derive(Deserialize)]
struct Overwrite {
    id: GenericId,
    allow: Permissions,
    deny: Permissions,
}

impl Server {
    pub fn can_view(&self, person: PersonId, member: &Member, channel: &Channel) -> bool {
        self.permissions(person, member, channel).view_channel()
    }

    /// `channel` is the parent, if the place is a thread.
    pub fn can_write(
        &self,
        person: PersonId,
        member: &Member,
        channel: &Channel,
        in_thread: bool,
    ) -> bool {
        let held = self.permissions(person, member, channel);
        held.view_channel()
            && if in_thread { held.send_messages_in_threads() } else { held.send_messages() }
    }

    pub fn permissions(&self, person: PersonId, member: &Member, channel: &Channel) -> Permissions {
        let person = GenericId::new(person.0);
        let held =
            self.roles.iter().filter(|role| role.id == self.id || member.roles.contains(&role.id));
        let granted: Permissions = held.map(|role| role.permissions).collect();
        if granted.administrator() || self.owner_id == Some(person) {
            return Permissions::all();
        }
        // Apply overwrites for everyone, then roles, then the member. In each, allow beats deny.
        let layers = [&[self.id][..], &member.roles, &[person]];
        layers.into_iter().fold(granted, |held, ids| {
            let layer = || channel.permission_overwrites.iter().filter(|it| ids.contains(&it.id));
            let denied: Permissions = layer().map(|it| it.deny).collect();
            (held - denied) | layer().map(|it| it.allow).collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn a_persons_overwrite_beats_their_roles_which_beat_everyones() {
        let roles = [("1", "1024"), ("2", "0"), ("3", "8")]
            .map(|(id, bits)| json!({ "id": id, "permissions": bits }));
        let server: Server =
            from_value(json!({ "id": "1", "owner_id": "9", "roles": roles })).unwrap();
        let overwrites = [("1", "0", "1024"), ("2", "1024", "0"), ("7", "0", "1024")];
        let overwrites =
            overwrites.map(|(id, allow, deny)| json!({ "id": id, "allow": allow, "deny": deny }));
        let hidden: Channel =
            from_value(json!({ "id": "5", "permission_overwrites": overwrites })).unwrap();
        let sees = |person, roles: &[&str], channel| {
            server.can_view(
                PersonId(person),
                &from_value(json!({ "roles": roles })).unwrap(),
                channel,
            )
        };
        let open: Channel = from_value(json!({ "id": "4" })).unwrap();
        assert!(sees(6, &[], &open) && !sees(6, &[], &hidden));
        assert!(sees(6, &["2"], &hidden) && !sees(7, &["2"], &hidden));
        assert!(sees(7, &["3"], &hidden) && sees(9, &[], &hidden));
    }
}
