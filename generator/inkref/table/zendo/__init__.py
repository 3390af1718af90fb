"""VogonZendo at the table."""
