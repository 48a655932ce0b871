"""Work that waits: messages in, replies out, errands and jobs."""
