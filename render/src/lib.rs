//! Boards as text or SVG.
