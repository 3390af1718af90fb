"""Boxes, drawn as PDF, PNG and Tabletop Simulator files."""
