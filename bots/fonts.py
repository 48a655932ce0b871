"""The font for pictures. It comes with the package, so Chinese draws on a machine that has no fonts."""

from pylopdf_fonts_zh_cn import sans_path

CHINESE_FONT = sans_path()
"""Noto Sans SC, regular. It has Latin letters too, but no emoji and little IPA."""
