//! The kit's text. It is set at the user's size, wraps where its rectangle is tall enough, shrinks
//! where it is not, and is shortened only after that.

use bevy_egui::egui::accesskit::{Live, Role};
use bevy_egui::egui::{Align, Align2, Id, Pos2, Rect, Vec2, pos2, vec2};

use super::fonts::Source;
use super::kit::{Kit, WHOLE_TEXTURE};
use super::theme::TextStyle;
use super::wrap::{Wrapped, wrap};
use crate::editor::state::ShownText;
use crate::text::Text;

/// The height of a line, in sizes of its font.
const LABEL_LEADING: f32 = 1.2;
const PARAGRAPH_LEADING: f32 = 1.35;
/// A label shrinks to this share of its size before it wraps.
pub const SNUG: f32 = 0.9;
/// And to this share of its size at 100% before it is shortened.
const LEAST_SHARE: f32 = 0.8;
const LEAST_SIZE: f32 = 9.0;

/// Text that has been broken into lines.
pub struct Words {
    whole: String,
    wrapped: Wrapped,
    style: TextStyle,
    line_height: f32,
    /// Its size over the size that the user asked for.
    share: f32,
    size: Vec2,
}

impl Words {
    pub fn size(&self) -> Vec2 {
        self.size
    }
}

impl Kit<'_> {
    /// A font's size, or a length that holds one line, as the user's size of text makes it.
    pub fn enlarged(&self, size: f32) -> f32 {
        // Titles are large already, and grow only by as much as labels do.
        size + (self.text_scale - 1.0) * size.min(15.0)
    }

    /// The height of one line of a label in a font of this size.
    pub fn line_height(&self, size: f32) -> f32 {
        LABEL_LEADING * self.enlarged(size)
    }

    /// Whether things that stand side by side should be stacked.
    pub fn has_large_text(&self) -> bool {
        self.text_scale > 1.15
    }

    /// On one line.
    pub fn text_width(&mut self, text: &Text, style: &TextStyle) -> f32 {
        self.measure(&text.to_string(), &style.sized(self.enlarged(style.font.size))).ceil() + 1.0
    }

    /// In the middle of `rect`'s height. Gives where it went.
    pub fn text(&mut self, rect: Rect, align: Align, text: &Text, style: TextStyle) -> Rect {
        let words = self.fitted(rect.size(), text, &style);
        self.put_within(rect, align, words)
    }

    /// The same for words that are set already.
    pub fn put_within(&mut self, rect: Rect, align: Align, words: Words) -> Rect {
        let placed = Align2([align, Align::Center]).align_size_within_rect(words.size, rect);
        self.put_aligned(placed.min, align, words);
        placed
    }

    /// As large as `room` allows, to measure and then `put`.
    pub fn fitted(&mut self, room: Vec2, text: &Text, style: &TextStyle) -> Words {
        let (text, usual) = (text.to_string(), style.font.size);
        let (wanted, least) = (self.enlarged(usual), (usual * LEAST_SHARE).max(LEAST_SIZE));
        let largest = wanted.min(room.y.max(usual));
        let down_to = |least: f32| {
            let sizes = (0..).map(move |step| largest - 0.5 * step as f32);
            sizes.take_while(move |&size| size > least).chain([least.min(largest)])
        };
        let lines_at = |size: f32| ((room.y + 1.0) / (size * LABEL_LEADING)).max(1.0) as usize;
        let on_one_line = down_to((wanted * SNUG).max(least)).find(|&size| {
            !text.contains('\n') && self.measure(&text, &style.sized(size)) <= room.x
        });
        let is_whole = |&size: &f32| {
            let style = style.sized(size);
            let wrapped = wrap(&text, lines_at(size), |line| self.measure(line, &style) <= room.x);
            !wrapped.is_cut && !wrapped.splits_a_word
        };
        let size = on_one_line.or_else(|| down_to(least).find(is_whole)).unwrap_or(least);
        let words = self.set(text, style.sized(size), room.x, lines_at(size), LABEL_LEADING);
        Words { share: size / wanted, ..words }
    }

    /// On as many lines as it takes, to measure and then `put`.
    pub fn label(&mut self, width: f32, text: &Text, style: &TextStyle) -> Words {
        self.fitted(vec2(width, f32::INFINITY), text, style)
    }

    /// The same for sentences, which keep their size.
    pub fn paragraph(&mut self, width: f32, text: &Text, style: TextStyle) -> Words {
        let style = style.sized(self.enlarged(style.font.size));
        self.set(text.to_string(), style, width, usize::MAX, PARAGRAPH_LEADING)
    }

    pub fn put(&mut self, at: Pos2, words: Words) {
        self.put_aligned(at, Align::Min, words);
    }

    /// Has a screen reader say it as soon as it appears.
    pub fn speak(&self, text: &Text) {
        self.ui.ctx().accesskit_node_builder(Id::new(("news", text)), |node| {
            node.set_role(Role::Status);
            node.set_label(text.to_string());
            node.set_live(Live::Polite);
        });
    }

    fn set(
        &mut self,
        whole: String,
        style: TextStyle,
        width: f32,
        most: usize,
        leading: f32,
    ) -> Words {
        let wrapped = wrap(&whole, most, |line| self.measure(line, &style) <= width);
        let widest =
            wrapped.lines.iter().map(|line| self.measure(line, &style)).fold(0.0, f32::max);
        let line_height = style.font.size * leading;
        let size = vec2(widest, line_height * wrapped.lines.len() as f32);
        Words { whole, wrapped, style, line_height, share: 1.0, size }
    }

    fn measure(&mut self, line: &str, style: &TextStyle) -> f32 {
        let density = self.ui.pixels_per_point();
        let by_system = match self.fonts.source(line) {
            Source::Own => None,
            Source::Awaited => return line.chars().count() as f32 * style.font.size,
            Source::System => self.fonts.system_width(
                self.host,
                line,
                style.font.size * density,
                style.is_strong(),
            ),
        };
        by_system.map(|pixels| pixels / density).unwrap_or_else(|| {
            self.painter().layout_no_wrap(line.into(), style.font.clone(), style.color).size().x
        })
    }

    fn put_aligned(&mut self, at: Pos2, align: Align, words: Words) {
        let (rect, clip) = (Rect::from_min_size(at, words.size), self.ui.clip_rect());
        for (index, line) in words.wrapped.lines.iter().enumerate() {
            let middle = at.y + (index as f32 + 0.5) * words.line_height;
            if clip.y_range().expand(words.line_height).contains(middle) {
                let anchor = pos2(at.x + align.to_factor() * words.size.x, middle);
                self.paint_line(anchor, Align2([align, Align::Center]), line, &words.style);
            }
        }
        let Words { whole, wrapped, share, style, line_height, .. } = words;
        let ink = rect.shrink2(vec2(0.0, (line_height - 0.8 * style.font.size) / 2.0));
        let seen = (!self.is_behind).then(|| ink.intersect(clip)).filter(Rect::is_positive);
        if !self.is_behind {
            self.describe(rect, &whole);
        }
        let Wrapped { is_cut, splits_a_word, .. } = wrapped;
        self.drawn.texts.push(ShownText {
            words: whole,
            is_cut,
            splits_a_word,
            is_covered: false,
            share,
            seen,
        });
    }

    fn paint_line(&mut self, anchor: Pos2, align: Align2, line: &str, style: &TextStyle) {
        let (host, density) = (self.host, self.ui.pixels_per_point());
        let picture = match self.fonts.source(line) {
            Source::Own => None,
            Source::Awaited => return,
            Source::System => {
                let (pixels, is_strong) = (style.font.size * density, style.is_strong());
                let id = Id::new((line, pixels.to_bits(), is_strong, self.fonts.is_for_chinese()));
                self.pictures.get(self.ui.ctx(), id, || host.draw_text(line, pixels, is_strong))
            }
        };
        if let Some(picture) = picture {
            let rect = align.anchor_size(anchor, picture.size_vec2() / density);
            // Between pixels it would blur.
            let rect = Rect::from_min_size((rect.min * density).round() / density, rect.size());
            self.painter().image(picture.id(), rect, WHOLE_TEXTURE, style.color);
        } else {
            self.painter().text(anchor, align, line, style.font.clone(), style.color);
        }
    }

    /// Gives the words to a screen reader, unless they are the name of the control under them.
    fn describe(&self, rect: Rect, words: &str) {
        let context = self.ui.ctx();
        match self.last_control.filter(|(_, own)| own.contains(rect.center())) {
            Some((id, _)) => context.accesskit_node_builder(id, |node| {
                if node.label() != Some(words) {
                    let all =
                        node.description().map_or(words.into(), |it| format!("{it}, {words}"));
                    node.set_description(all);
                }
            }),
            None => {
                context.accesskit_node_builder(Id::new(("words", self.drawn.texts.len())), |node| {
                    node.set_role(Role::Label);
                    node.set_value(words);
                    let [x0, y0, x1, y1] =
                        [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(f64::from);
                    node.set_bounds(bevy_egui::egui::accesskit::Rect { x0, y0, x1, y1 });
                })
            }
        };
    }
}
