"""The keys of each kind of TOML file, and how a file's values are checked against them."""
