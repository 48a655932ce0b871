"""The database itself: connections, failures, the private server and backups."""
