"""What words mean, by a language model. The table and the playtest both stand on this."""
