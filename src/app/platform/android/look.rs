//! Follows the phone's night mode, languages and size of text, and has its bars follow our theme.

use bevy::android::ANDROID_APP;
use bevy::android::android_activity::AndroidApp;
use bevy::android::android_activity::ndk::configuration::UiModeNight;
use bevy::prelude::*;
use jni::{jni_sig, jni_str};

use super::activity::Configuration;
use super::java::{self, call};
use crate::app::frame::Phase;
use crate::app::ui::language::SystemLanguages;
use crate::app::ui::layout::SystemTextSize;
use crate::app::ui::theme::{SystemIsDark, Theme};

const INSETS_CONTROLLER_API: i32 = 30;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (follow_night_mode, follow_text_settings).in_set(Phase::Receive),
            match_bars_to_theme
                .run_if(resource_changed::<Theme>)
                .in_set(Phase::Present),
        ),
    );
}

fn follow_night_mode(mut is_dark: ResMut<SystemIsDark>) {
    if let Some(configuration) = ANDROID_APP.get().map(AndroidApp::config) {
        let is_night = configuration.ui_mode_night() == UiModeNight::Yes;
        is_dark.set_if_neq(SystemIsDark(is_night));
    }
}

/// Only Java knows the size of text, and any language but the first.
fn follow_text_settings(
    mut configuration: Configuration,
    mut languages: ResMut<SystemLanguages>,
    mut text_size: ResMut<SystemTextSize>,
) {
    if !configuration.may_have_changed() {
        return;
    }
    if let Some(tags) = language_tags() {
        languages.set_if_neq(SystemLanguages(
            tags.split(',').map(str::to_owned).collect(),
        ));
    }
    let percent = font_scale().map(|scale| (scale * 100.0).round() as u16);
    text_size.set_if_neq(SystemTextSize(percent));
}

fn font_scale() -> Option<f32> {
    java::attempt(|java, activity| {
        let resources = call!(
            java,
            activity,
            "getResources",
            "()Landroid/content/res/Resources;"
        )?
        .l()?;
        let configuration = call!(
            java,
            &resources,
            "getConfiguration",
            "()Landroid/content/res/Configuration;"
        )?
        .l()?;
        java.get_field(&configuration, jni_str!("fontScale"), jni_sig!("F"))?
            .f()
    })
}

fn language_tags() -> Option<String> {
    java::attempt(|java, _| {
        let list =
            call!(java, static "android/os/LocaleList", "getDefault", "()Landroid/os/LocaleList;")?
                .l()?;
        let tags = call!(java, &list, "toLanguageTags", "()Ljava/lang/String;")?.l()?;
        java::text_of(java, &tags)
    })?
}

/// The game draws under the bars, so their icons have to stand out against its background.
fn match_bars_to_theme(theme: Res<Theme>) {
    let is_light = theme.is_light();
    java::later(move |java, activity| {
        if AndroidApp::sdk_version() >= INSETS_CONTROLLER_API {
            const LIGHT_BARS: i32 = 8 | 16;
            let window = java::window(java, activity)?;
            let controller = call!(
                java,
                &window,
                "getInsetsController",
                "()Landroid/view/WindowInsetsController;"
            )?
            .l()?;
            let appearance = LIGHT_BARS * i32::from(is_light);
            call!(
                java,
                &controller,
                "setSystemBarsAppearance",
                "(II)V",
                appearance,
                LIGHT_BARS
            )?;
        } else {
            const LIGHT_BARS: i32 = 0x2000 | 0x10;
            let view = java::decor_view(java, activity)?;
            let flags = LIGHT_BARS * i32::from(is_light);
            call!(java, &view, "setSystemUiVisibility", "(I)V", flags)?;
        }
        Ok(())
    });
}
