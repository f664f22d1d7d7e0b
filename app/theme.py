"""Colours and type. The fonts are Gradio's own files, so the page asks nothing of any other host."""

import gradio as gr

THEME = gr.themes.Base(
    primary_hue="teal",
    secondary_hue="teal",
    neutral_hue="zinc",
    font=[gr.themes.LocalFont("IBM Plex Sans", (400, 700)), "system-ui", "sans-serif"],
    font_mono=[gr.themes.LocalFont("IBM Plex Mono"), "monospace"],
).set(
    body_background_fill="*neutral_100",
    body_text_color_subdued="*neutral_500",
    background_fill_primary_dark="*neutral_900",
    background_fill_secondary_dark="*neutral_950",
    body_background_fill_dark="*neutral_950",
    block_background_fill_dark="*neutral_900",
    border_color_primary_dark="*neutral_800",
    button_primary_background_fill="*primary_700",
    button_primary_background_fill_hover="*primary_600",
    button_primary_background_fill_dark="*primary_700",
    button_primary_background_fill_hover_dark="*primary_600",
    color_accent="*primary_600",
    slider_color="*primary_600",
    button_large_padding="9px 16px",
    button_large_text_size="15px",
)
