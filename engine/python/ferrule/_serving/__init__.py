"""Back ends for serving engines. Each imports its host, so this imports neither."""
