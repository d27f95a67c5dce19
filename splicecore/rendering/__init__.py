"""What users read and see: sentences, overlays and the report."""
