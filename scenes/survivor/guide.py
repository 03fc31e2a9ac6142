"""Survivor in the reference."""

from scenes.reference.guide import Guide

GUIDE = Guide()
