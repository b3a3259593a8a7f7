//! Files, sharing, safe areas and text entry: one interface, and a thin back end for each system.
//! Nothing here knows Bevy. Each back end has `connect(Outbox) -> Result<impl Host, String>`.

mod host;

pub use host::{
    Abilities, Destination, Host, HostEvent, IncomingFile, Insets, Outbox, OutgoingFile,
};
