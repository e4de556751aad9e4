//! Tells a game as frames and events.
