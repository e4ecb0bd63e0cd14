//! What the site in `cli/web` needs beyond the public package.
