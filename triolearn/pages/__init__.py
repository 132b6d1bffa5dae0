"""Each page that a student or a player sees: messages in, screens out, no UI library. `frontend/page/` draws them."""
