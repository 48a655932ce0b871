"""Waiting for shared work, and the files of local models."""
