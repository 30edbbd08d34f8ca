"""Tools for the course's authors. They run from a checkout and are not installed."""
