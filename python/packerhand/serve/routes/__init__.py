"""The API routes. They run in the server process, so each delegates its work to a worker.

A route's `name`, which defaults to the name of its function, is its public OpenAPI `operationId`.
"""
