"""VogonZendo in the studio: its clause cards, its official rules, and the bots that try them."""
