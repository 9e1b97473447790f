"""Searches in other processes: the resident worker with its client, and disposable jobs."""
