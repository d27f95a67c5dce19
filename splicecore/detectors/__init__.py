"""The kinds of evidence, one folder each. docs/architecture.md says how to add one."""
