"""Pictures with controls. `frame` runs them all; each topic's module says what to draw."""
