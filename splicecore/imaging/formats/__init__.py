"""What each file format needs beyond Pillow. Above all: telling damage that decoders paint over."""
