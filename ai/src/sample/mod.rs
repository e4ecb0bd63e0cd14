//! Listing and sampling positions.
