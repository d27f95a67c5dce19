"""The Triage page: a visitor's list of files, checked one job at a time and ranked."""
