//! The panels. They read state and emit actions, and record what they cover in `Surface`.

mod banner;
mod dock;
mod fonts;
mod home;
mod kit;
mod overlay;
mod pictures;
mod play;
mod sheets;
mod statistics;
mod theme;
mod toast;
mod top_bar;
mod tray;
mod view_controls;
mod words;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{LayerId, Ui, UiBuilder};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use self::kit::Kit;
use self::pictures::Pictures;
use super::play::Thumbs;
use super::runtime::{Agenda, Phase};
use super::state::{
    Actions, GAP, Gallery, Hover, LastRun, Layout, Maps, Messages, OpenMap, OpenSheet, Playing,
    Surface, System, Toggles,
};
use crate::game::DrawnChunks;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pictures>()
        .init_resource::<fonts::Fonts>()
        .insert_resource(ClearColor(Color::srgb_u8(
            theme::BACKGROUND.r(),
            theme::BACKGROUND.g(),
            theme::BACKGROUND.b(),
        )))
        .add_systems(
            Update,
            (fonts::install, fonts::find_missing, toast::expire).chain().in_set(Phase::Show),
        )
        .add_systems(EguiPrimaryContextPass, draw);
}

/// What the panels show.
#[derive(SystemParam)]
struct Shown<'w, 's> {
    layout: Res<'w, Layout>,
    open: Option<Res<'w, OpenMap>>,
    playing: Option<Res<'w, Playing>>,
    last_run: Option<Res<'w, LastRun>>,
    thumbs: Res<'w, Thumbs>,
    gallery: Res<'w, Gallery>,
    sheet: Res<'w, OpenSheet>,
    messages: Res<'w, Messages>,
    hover: Res<'w, Hover>,
    toggles: Res<'w, Toggles>,
    maps: Res<'w, Maps>,
    system: NonSend<'w, System>,
    drawn: Query<'w, 's, &'static DrawnChunks>,
}

fn draw(
    mut contexts: EguiContexts,
    shown: Shown,
    fonts: Res<fonts::Fonts>,
    mut pictures: ResMut<Pictures>,
    mut surface: ResMut<Surface>,
    mut actions: ResMut<Actions>,
    mut agenda: ResMut<Agenda>,
) -> Result {
    let context = contexts.ctx_mut()?.clone();
    if !fonts.are_installed() {
        agenda.redraw();
        return Ok(());
    }
    let layout = &*shown.layout;
    let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(layout.screen);
    let mut ui = Ui::new(context.clone(), "screen".into(), builder);
    *surface = Surface::default();
    pictures.begin_frame();
    let host = &*shown.system.host;
    let mut kit = Kit {
        ui: &mut ui,
        surface: &mut surface,
        actions: &mut actions.0,
        pictures: &mut pictures,
        fonts: &fonts,
        host,
    };

    let meshes = shown.drawn.iter().next().map(DrawnChunks::stats).unwrap_or_default();
    let (open, now_ms) = (shown.open.as_deref(), shown.maps.0.now_ms());
    let free = match open {
        _ if let Some(playing) = &shown.playing => {
            play::show(&mut kit, layout, playing, &shown.thumbs)
        }
        Some(open) => {
            if let Some(run) = &shown.last_run {
                play::show_path(&mut kit, open.controller.camera(), &run.0);
            }
            overlay::show(&mut kit, layout, &open.controller, shown.hover.0);
            if shown.toggles.statistics {
                statistics::show(&mut kit, layout, open.controller.bench().previewed(), meshes);
            } else if shown.last_run.is_some() {
                play::show_path_buttons(&mut kit, layout.open.min);
            }
            top_bar::show(&mut kit, layout, open);
            let pad = view_controls::show(&mut kit, layout, &open.controller, &shown.toggles);
            let tray = tray::show(
                &mut kit,
                layout.open.with_max_x(pad.min.x - GAP),
                &open.controller,
                &shown.toggles,
            );
            dock::show(&mut kit, layout, &open.controller);
            layout.open.with_max_y(tray.min.y.min(pad.min.y))
        }
        None => home::show(&mut kit, layout, &shown.gallery, now_ms),
    };
    banner::show(&mut kit, free, &shown.messages, open, meshes.left_out);
    toast::show(&mut kit, free, &shown.messages, open.is_some());
    let facts = sheets::Facts { layout, open, statistics: shown.toggles.statistics, now_ms };
    sheets::show(&mut kit, shown.sheet.0.as_ref(), &facts);

    if context.has_requested_repaint() {
        agenda.redraw();
    }
    Ok(())
}
