//! Each animal's picture and Chinese character.

use std::sync::Arc;

use image::imageops;
use image::{GrayImage, Luma, Rgba, RgbaImage};
use imageproc::distance_transform::Norm;
use imageproc::morphology::dilate;

use crate::picture::paint::{Sprite, SpriteBuilder, cached};
use crate::rules::Species;

pub fn character(species: Species, traditional: bool) -> &'static str {
    match species {
        Species::Elephant => "象",
        Species::Lion if traditional => "獅",
        Species::Lion => "狮",
        Species::Tiger => "虎",
        Species::Leopard => "豹",
        Species::Wolf => "狼",
        Species::Dog => "狗",
        Species::Cat if traditional => "貓",
        Species::Cat => "猫",
        Species::Rat => "鼠",
        Species::Fox => "狐",
        Species::Rhino => "犀",
        Species::Ox => "牛",
    }
}

/// The animal, `size` pixels square, with a dark border so that it shows on any background.
pub fn animal_sprite(species: Species, size: i32) -> Arc<Sprite> {
    cached((species, size), |(species, size)| {
        const MARGIN: u32 = 6;
        let art = image::load_from_memory(png_bytes(species))
            .expect("the bundled art is PNG")
            .into_rgba8();
        let mut shape = GrayImage::new(art.width() + 2 * MARGIN, art.height() + 2 * MARGIN);
        for (x, y, pixel) in art.enumerate_pixels() {
            shape.put_pixel(x + MARGIN, y + MARGIN, Luma([if pixel[3] > 127 { 255 } else { 0 }]));
        }
        let edge = dilate(&shape, Norm::L2, if size > 64 { 4 } else { 5 });
        let mut image = RgbaImage::from_fn(edge.width(), edge.height(), |x, y| {
            Rgba([46, 32, 24, edge[(x, y)][0]])
        });
        imageops::overlay(&mut image, &art, MARGIN.into(), MARGIN.into());
        let mut builder = SpriteBuilder::centred(size, size);
        builder.draw_image(&image);
        builder.build()
    })
}

fn png_bytes(species: Species) -> &'static [u8] {
    macro_rules! art {
        ($name:literal) => {
            include_bytes!(concat!("../../../assets/art/", $name, ".png"))
        };
    }
    match species {
        Species::Elephant => art!("elephant"),
        Species::Lion => art!("lion"),
        Species::Tiger => art!("tiger"),
        Species::Leopard => art!("leopard"),
        Species::Wolf => art!("wolf"),
        Species::Dog => art!("dog"),
        Species::Cat => art!("cat"),
        Species::Rat => art!("rat"),
        Species::Fox => art!("fox"),
        Species::Rhino => art!("rhino"),
        Species::Ox => art!("ox"),
    }
}
