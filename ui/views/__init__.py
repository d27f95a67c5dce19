"""The parts of each page. Views never import each other."""
