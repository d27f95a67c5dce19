"""What every other folder builds on: arrays, errors, paths, threads, boxes and maps."""
