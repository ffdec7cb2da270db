"""The options and position fields that several games share."""
