"""The paper's frame rate and chunk lengths, which every layer shares."""

FPS = 16
CONTEXT_FRAMES = 13
FUTURE_FRAMES = 32
