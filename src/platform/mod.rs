//! Files, sharing, safe areas and text entry: one interface, and a thin back end for each system.
//! Nothing here knows Bevy. Each back end has `connect(Outbox) -> Result<impl Host, String>`;
//! Android's also takes the `AndroidApp`.

#[cfg(target_os = "android")]
mod android;
#[cfg(target_os = "android")]
pub use android::{connect, on_hide};

#[cfg(not(any(target_os = "android", target_os = "ios", target_arch = "wasm32")))]
mod desktop;
#[cfg(not(any(target_os = "android", target_os = "ios", target_arch = "wasm32")))]
pub use desktop::connect;

mod host;

pub use host::{
    Abilities, Destination, Host, HostEvent, IncomingFile, Insets, Outbox, OutgoingFile,
};

#[cfg(target_os = "ios")]
mod ios;
#[cfg(target_os = "ios")]
pub use ios::connect;

#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
pub use web::{connect, on_hide, publish_report, show_fatal, wants_reports};
