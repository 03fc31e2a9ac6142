"""Survivor's quick cards at the big screen."""
