"""Knight School: a self-hosted practice judge for coding interviews."""
