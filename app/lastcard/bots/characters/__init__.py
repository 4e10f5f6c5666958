"""The ten characters who fill the seats. Each has a TOML file here, with its faces and its lines."""
