"""The code behind the Metrics Course notebooks."""
