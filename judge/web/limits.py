"""How much of the server one request, or one kind of request, may take."""

# Room for the largest source with every byte escaped, and for a Run's cases.
MAX_BODY_BYTES = 1024 * 1024
MAX_JSON_DEPTH = 32
MAX_WAIT_SECONDS = 120

# Requests that wait for the judge each hold a thread. The rest are kept free for pages.
MAX_WAITERS = 24
MAX_OWN_WAITERS = 4  # Of one learner, with accounts.
THREADS = MAX_WAITERS + 8
