"""A folder for each lesson, with its steps, guide, toys and paper versions."""
