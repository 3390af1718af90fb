"""Content and templates, laid out as plain boxes on sheets. Nothing here draws."""
